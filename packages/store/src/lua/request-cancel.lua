--[[
  Flags a running run as cancelled and notifies its worker.

  KEYS[1]  the key prefix
  ARGV[1]  run id

  Returns the run's status. Nothing is changed unless it is "running".
]]
--- @include "includes/prefix"

local runId = ARGV[1]
local status = redis.call('HGET', PREFIX .. runId, 'status')
if status == 'running' then
  redis.call('HSET', PREFIX .. runId, 'cancel', 1)
  redis.call('PUBLISH', PREFIX .. 'cancel', runId)
end
return status
