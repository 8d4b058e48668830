--- @include "includes/prefix"
--- @include "includes/clock"

local HOUR_MS = 3600000

-- Sets the one due task of a run or webhook message. run-maintenance.lua has a handler for each `taskType`.
local function scheduleTask(id, taskType, dueAtMs)
  redis.call('HSET', PREFIX .. id, 'due_task', taskType)
  redis.call('ZADD', PREFIX .. 'due', formatInteger(dueAtMs), id)
end

-- The time is rounded up by at most an hour, so that expiries wake a scaled-down worker in batches.
local function scheduleExpiry(id, fromMs, retentionMs)
  local granularityMs = math.min(math.ceil(retentionMs / 100), HOUR_MS)
  scheduleTask(id, 'expire_run', math.ceil((fromMs + retentionMs) / granularityMs) * granularityMs)
end
