--[[
  Records a worker's heartbeat, handles one batch of due tasks, and admits from the backlog.

  KEYS[1]  the key prefix
  ARGV[1]  worker id
  ARGV[2]  its slot count; 0 while it drains
  ARGV[3]  the heartbeat's lifetime in ms; 0 deregisters the worker
  ARGV[4]  retention of journals in ms
  ARGV[5]  retention of runs in ms
  ARGV[6]  the hash of its config
  ARGV[7]  "1" just after a Redis outage, when live workers' heartbeats have expired too

  Returns {1 if more is due or else 0, ids of the runs whose approvals have expired}. The caller ends those runs.
]]
--- @include "includes/admission"
--- @include "includes/configs"
--- @include "includes/model-pauses"
--- @include "includes/retry-groups"
--- @include "includes/run-index"
--- @include "includes/tool-lists"

local BATCH_SIZE = 200
local RECHECK_DELAY_MS = 5000

local workerId, slotCount, leaseMs = ARGV[1], tonumber(ARGV[2]), ARGV[3]
local journalRetentionMs, runRetentionMs = tonumber(ARGV[4]), tonumber(ARGV[5])
local configHash, isAfterOutage = ARGV[6], ARGV[7] == '1'
local expiredApprovalRunIds = {}

-- Deletes the jobs in one list of a worker's own queue. `check_job` then starts a new turn for each.
local function revokeJobs(queueWorkerId, listName)
  local queue = getQueuePrefix('run', queueWorkerId)
  for _, jobId in ipairs(redis.call('LRANGE', queue .. listName, 0, -1)) do
    local runId, turn = jobId:match('(.*)%.(%d+)')
    redis.call('DEL', queue .. jobId)
    local admitted, currentTurn = unpack(redis.call('HMGET', PREFIX .. runId, 'admitted', 'turn'))
    if admitted and turn == currentTurn then scheduleTask(runId, 'check_job', getTimeMs()) end
  end
  redis.call('DEL', queue .. listName)
end

local function removeWorker(removedWorkerId)
  redis.call('HDEL', HEARTBEATS_KEY, removedWorkerId)
  revokeJobs(removedWorkerId, 'wait')
  revokeJobs(removedWorkerId, 'active')
  for _, name in ipairs({ 'meta', 'id', 'events', 'marker', 'stalled', 'stalled-check' }) do
    redis.call('DEL', getQueuePrefix('run', removedWorkerId) .. name)
  end
end

local function recordHeartbeat()
  -- A full Redis rejects a script only at its first write, and never a deletion, so expiry can still free memory.
  local lastHeartbeat = redis.call('HGET', HEARTBEATS_KEY, workerId)
  local isNewWorker = redis.call('HDEL', HEARTBEATS_KEY, workerId) == 0
  if isNewWorker or parseHeartbeat(workerId, lastHeartbeat).isExpired then wakeRunsAwaitingConfig() end
  if leaseMs == '0' then
    removeWorker(workerId)
  else
    local expiresAtMs = formatInteger(getTimeMs() + leaseMs)
    redis.call('HSET', HEARTBEATS_KEY, workerId, slotCount .. ' ' .. expiresAtMs .. ' ' .. configHash)
    if slotCount == 0 then revokeJobs(workerId, 'wait') end
  end
  if isNewWorker then redis.call('HSETNX', CONFIGS_KEY, 'first_seen:' .. configHash, formatInteger(getTimeMs())) end
  local totalSlots = 0
  for _, worker in ipairs(listWorkers()) do
    if worker.isExpired and not isAfterOutage then removeWorker(worker.id) end
    totalSlots = totalSlots + worker.slots
  end
  redis.call('SET', PREFIX .. 'slots', totalSlots)
  -- A new worker may have a new gateway key.
  if isNewWorker and slotCount > 0 and redis.call('EXISTS', PAUSE_KEY) == 1 then
    local holdsUntilMs = math.min(tonumber(redis.call('HGET', PAUSE_KEY, 'holds_until')) or 0, getTimeMs())
    redis.call('HSET', PAUSE_KEY, 'probe_at', 0, 'holds_until', formatInteger(holdsUntilMs))
  end
end

local taskHandlers = {}

-- Adding the same job again would reset its attempt count, so a missing job starts a new turn.
function taskHandlers.check_job(id)
  local turn, jobWorkerId = unpack(redis.call('HMGET', PREFIX .. id, 'turn', 'job_worker'))
  local jobKey = getQueuePrefix(id, jobWorkerId) .. id .. '.' .. turn
  if redis.call('EXISTS', jobKey) == 0 then return startTurn(id) end
  scheduleTask(id, 'check_job', getTimeMs() + RECHECK_DELAY_MS)
end

function taskHandlers.resume(runId)
  enqueue(runId, 'run:' .. redis.call('HGET', PREFIX .. runId, 'key'), PRIORITY_RESUMED)
end

function taskHandlers.probe_model(runId)
  local model, keyId, priority = unpack(redis.call('HMGET', PREFIX .. runId, 'paused_model', 'key', 'rank'))
  local nextCheckAtMs = claimModelProbe(model, runId)
  if nextCheckAtMs then return scheduleTask(runId, 'probe_model', nextCheckAtMs) end
  redis.call('HDEL', PREFIX .. runId, 'paused_model', 'pause_reason')
  enqueue(runId, 'run:' .. keyId, tonumber(priority))
end

function taskHandlers.retry_webhook(messageId)
  enqueue(messageId, redis.call('HGET', PREFIX .. messageId, 'lane'), PRIORITY_RESUMED)
end

-- Rescheduled, in case the caller stops before it has ended the run.
function taskHandlers.expire_approval(runId)
  scheduleTask(runId, 'expire_approval', getTimeMs() + RECHECK_DELAY_MS)
  expiredApprovalRunIds[#expiredApprovalRunIds + 1] = runId
end

function taskHandlers.expire_run(runId)
  local status, endedAtMs, keyId, agentId, customer, messageIds =
    unpack(redis.call('HMGET', PREFIX .. runId, 'status', 'ended', 'key', 'agent', 'customer', 'messages'))
  if getTimeMs() < endedAtMs + journalRetentionMs then return scheduleExpiry(runId, endedAtMs, journalRetentionMs) end
  for messageId in (messageIds or ''):gmatch('%S+') do
    if redis.call('HGET', PREFIX .. messageId, 'status') == 'pending' then
      return scheduleExpiry(runId, getTimeMs(), math.min(journalRetentionMs, HOUR_MS))
    end
  end
  redis.call('UNLINK', PREFIX .. runId .. ':journal')
  releaseToolLists(runId)
  if getTimeMs() < endedAtMs + runRetentionMs then return scheduleExpiry(runId, endedAtMs, runRetentionMs) end
  for messageId in (messageIds or ''):gmatch('%S+') do redis.call('DEL', PREFIX .. messageId) end
  for _, indexKey in ipairs(getIndexKeys(status, keyId, agentId, customer)) do redis.call('ZREM', indexKey, runId) end
  redis.call('SREM', PREFIX .. 'retry_group:' .. getRetryGroupId(runId), runId)
  redis.call('DEL', PREFIX .. runId)
  redis.call('ZREM', PREFIX .. 'due', runId)
end

recordHeartbeat()

local dueIds = redis.call('ZRANGEBYSCORE', PREFIX .. 'due', 0, formatInteger(getTimeMs()), 'LIMIT', 0, BATCH_SIZE)
for _, id in ipairs(dueIds) do
  local taskType = redis.call('HGET', PREFIX .. id, 'due_task')
  if taskType then taskHandlers[taskType](id) else redis.call('ZREM', PREFIX .. 'due', id) end
end

-- Slots, key limits and the pause change without any append. The start index rotates, so probes visit every partition.
local partitions = redis.call('SRANDMEMBER', PREFIX .. 'backlog', BATCH_SIZE)
for offset = 1, #partitions do admitFrom(partitions[(getTimeMs() + offset) % #partitions + 1]) end

local hasMore = #dueIds == BATCH_SIZE or admissionCount >= MAX_ADMISSIONS_PER_SCRIPT
return { hasMore and 1 or 0, expiredApprovalRunIds }
