--[[
  A run and all its direct and indirect retries form a group: the set retry_group:ID, where ID is the first run's.
  Each member has that ID in its field `retry_group`.
]]
--- @include "includes/prefix"

local function getRetryGroupId(runId)
  return redis.call('HGET', PREFIX .. runId, 'retry_group') or runId
end

local function addToRetryGroup(runId, retriedRunId)
  if redis.call('EXISTS', PREFIX .. retriedRunId) == 0 then return end
  local groupId = getRetryGroupId(retriedRunId)
  redis.call('SADD', PREFIX .. 'retry_group:' .. groupId, retriedRunId, runId)
  redis.call('HSET', PREFIX .. retriedRunId, 'retry_group', groupId, 'retried_by', runId)
  redis.call('HSET', PREFIX .. runId, 'retry_group', groupId)
end
