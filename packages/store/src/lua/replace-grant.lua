--[[
  Replaces an OAuth grant if it still has the version that was read.

  KEYS[1]  the grant
  ARGV[1]  the new version; finding it stored means that the command was resent
  ARGV[2]  the encrypted grant
  ARGV[3]  the version that was read

  Returns 1 if it is replaced, or else 0.
]]
local version = redis.call('HGET', KEYS[1], 'version')
if version == ARGV[1] then return 1 end
if version ~= ARGV[3] then return 0 end
redis.call('HSET', KEYS[1], 'version', ARGV[1], 'sealed', ARGV[2])
return 1
