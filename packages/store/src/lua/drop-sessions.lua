--[[
  Records that a worker no longer holds a parked run's MCP sessions.

  KEYS[1]  the key prefix
  ARGV[1]  run id
  ARGV[2]  worker id

  Returns nil.
]]
--- @include "includes/prefix"

local runKey = PREFIX .. ARGV[1]
if redis.call('HGET', runKey, 'session_worker') == ARGV[2] then redis.call('HDEL', runKey, 'session_worker') end
