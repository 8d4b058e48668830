--[[
  Releases a lock if the caller still holds it.

  KEYS[1]  the lock
  ARGV[1]  the caller's token

  Returns nil.
]]
if redis.call('HGET', KEYS[1], 'holder') == ARGV[1] then redis.call('DEL', KEYS[1]) end
