--[[
  Stores the grant of a sign-in that is still pending.

  KEYS[1]  the grant
  KEYS[2]  the set of the connection's pending sign-ins
  ARGV[1]  the new version; finding it stored means that the command was resent
  ARGV[2]  the encrypted grant
  ARGV[3]  sign-in id

  Returns 1 if it is stored, or 0 if the connection was disconnected in the meantime.
]]
if redis.call('HGET', KEYS[1], 'version') == ARGV[1] then return 1 end
if redis.call('SISMEMBER', KEYS[2], ARGV[3]) == 0 then return 0 end
redis.call('HSET', KEYS[1], 'version', ARGV[1], 'sealed', ARGV[2])
redis.call('SREM', KEYS[2], ARGV[3])
return 1
