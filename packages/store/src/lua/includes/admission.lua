--[[
  A run (run_…) or a webhook message (msg_…) waits in a partition: that of its API key or of its receiver.
  Only admitted ones have BullMQ jobs, so a backlog in one partition never delays another.
]]
--- @include "includes/due-tasks"
--- @include "includes/gateway-pause"
--- @include "includes/jobs"
--- @include "includes/workers"

local PRIORITY_RESUMED, PRIORITY_NORMAL, PRIORITY_BATCH = 0, 1, 2
local MAX_WEBHOOKS_PER_RECEIVER = 32
-- Over all partitions, because Redis serves no other client while a script runs.
local MAX_ADMISSIONS_PER_SCRIPT = 500
local FIRST_JOB_CHECK_DELAY_MS = 3000

local admissionCount = 0

-- The job goes to `workerId`, or to the worker that holds the run's sessions, or else to the shared queue.
local function startTurn(id, workerId)
  workerId = workerId or findSessionWorker(id) or ''
  admissionCount = admissionCount + 1
  local turn = redis.call('HINCRBY', PREFIX .. id, 'turn', 1)
  redis.call('HSET', PREFIX .. id, 'admitted', 1, 'attempt', 0, 'job_worker', workerId)
  scheduleTask(id, 'check_job', getTimeMs() + FIRST_JOB_CHECK_DELAY_MS)
  addJob(id, turn, 'null', workerId)
end

local function admitFrom(partition)
  local limit, probeAtMs, pausedSinceMs = MAX_WEBHOOKS_PER_RECEIVER, nil, nil
  if partition:sub(1, 4) == 'run:' then
    local keyLimit = tonumber(redis.call('HGET', PREFIX .. 'key:' .. partition:sub(5), 'max_concurrent'))
    limit = math.min(tonumber(redis.call('GET', PREFIX .. 'slots')) or 0, keyLimit or math.huge)
    probeAtMs, pausedSinceMs = unpack(redis.call('HMGET', PAUSE_KEY, 'probe_at', 'since'))
  end
  local admittedCount = redis.call('HGET', PREFIX .. 'admitted', partition) or 0
  local capacity = math.min(limit - admittedCount, MAX_ADMISSIONS_PER_SCRIPT - admissionCount)
  if probeAtMs then capacity = getTimeMs() >= tonumber(probeAtMs) and math.min(capacity, 1) or 0 end
  if capacity <= 0 then return end

  local idsWithScores = redis.call('ZPOPMIN', PREFIX .. 'ready:' .. partition, capacity)
  for index = 1, #idsWithScores, 2 do startTurn(idsWithScores[index]) end
  if #idsWithScores < capacity * 2 then redis.call('SREM', PREFIX .. 'backlog', partition) end
  if #idsWithScores == 0 then return end
  redis.call('HINCRBY', PREFIX .. 'admitted', partition, #idsWithScores / 2)
  if probeAtMs then scheduleProbe(pausedSinceMs) end
end

-- While it waits in its partition, a run or message has no due task.
local function enqueue(id, partition, priority)
  redis.call('ZREM', PREFIX .. 'due', id)
  redis.call('ZADD', PREFIX .. 'ready:' .. partition, 'NX', formatInteger(priority * 1e13 + getTimeMs()), id)
  redis.call('SADD', PREFIX .. 'backlog', partition)
  admitFrom(partition)
end

-- Frees the slot of an admitted run or message, or removes a waiting one from its partition.
local function releaseSlot(id, partition)
  if redis.call('HDEL', PREFIX .. id, 'admitted') == 0 then
    redis.call('ZREM', PREFIX .. 'ready:' .. partition, id)
    return
  end
  if redis.call('HINCRBY', PREFIX .. 'admitted', partition, -1) == 0 then
    redis.call('HDEL', PREFIX .. 'admitted', partition)
  end
  if redis.call('SISMEMBER', PREFIX .. 'backlog', partition) == 1 then admitFrom(partition) end
end
