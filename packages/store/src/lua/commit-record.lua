--[[
  Applies a list of writes if a record still has the version that was read. A full Redis decides by a script's first
  write, so a change is rejected as a whole, or is applied if it begins with a deletion.

  KEYS[1]   the change's marker, which makes a resent command a no-op
  KEYS[2]   the record
  KEYS[3…]  the key of each write
  ARGV[1]   the version that was read, or ""
  ARGV[2…]  for each write: its command, its argument count and its arguments

  Returns 1 if the change is applied, or 0 on a version conflict.
]]
-- Far longer than a client waits before it resends a command.
local MARKER_TTL_S = 3600

if redis.call('EXISTS', KEYS[1]) == 1 then return 1 end
if (redis.call('HGET', KEYS[2], 'version') or '') ~= ARGV[1] then return 0 end
local commandIndex = 2
for keyIndex = 3, #KEYS do
  local lastIndex = commandIndex + 1 + tonumber(ARGV[commandIndex + 1])
  redis.call(ARGV[commandIndex], KEYS[keyIndex], unpack(ARGV, commandIndex + 2, lastIndex))
  commandIndex = lastIndex + 1
end
redis.call('SET', KEYS[1], 1, 'EX', MARKER_TTL_S)
redis.call('HINCRBY', KEYS[2], 'version', 1)
return 1
