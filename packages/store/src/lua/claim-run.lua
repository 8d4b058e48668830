--[[
  Gives a run to a worker for one turn, and appends `turn.started`.

  KEYS[1]  the key prefix
  ARGV[1]  run id
  ARGV[2]  turn
  ARGV[3]  attempt: how many times BullMQ has handed out the turn's job
  ARGV[4]  claim token, which distinguishes a resent claim from a second claim of the same epoch. A Redis that lost
           writes can hand out an epoch twice.
  ARGV[5]  the `turn.started` event
  ARGV[6]  "1" within the grace period after a Redis outage, in which a takeover is not counted
  ARGV[7]  the hash of the worker's config
  ARGV[8]  how long in ms a run may wait for a worker with its config

  Returns {spec, journal, cancel flag, takeover count, 1 if that wait has timed out}, or nil if the job is stale or
  the run needs another worker.
]]
--- @include "includes/admission"
--- @include "includes/configs"
--- @include "includes/revocation"
--- @include "includes/run-index"

local runId, turn, attempt, claimToken, startedEvent, inGracePeriod, workerConfig, configTimeoutMs = unpack(ARGV)
local runKey, journalKey = PREFIX .. runId, PREFIX .. runId .. ':journal'
local status, admitted, currentTurn, currentAttempt, currentToken, spec, cancelRequested, takeoverCount, runConfig,
  mismatchSinceMs = unpack(redis.call('HMGET', runKey, 'status', 'admitted', 'turn', 'attempt', 'holder', 'spec',
    'cancel', 'takeovers', 'config', 'config_mismatch'))
if not admitted or turn ~= currentTurn then return end

-- Passes the run to a worker that may execute it, or else makes it wait for one. Returns false once that has timed out.
local function reassignRun()
  local workerIds = {}
  for _, worker in ipairs(listWorkers()) do
    if worker.slots > 0 and canExecute(worker.configHash, runId, runConfig) then workerIds[#workerIds + 1] = worker.id end
  end
  if #workerIds > 0 then
    startTurn(runId, workerIds[tonumber(runId:sub(-4), 16) % #workerIds + 1])
    return true
  end
  local timeoutAtMs = (mismatchSinceMs or getTimeMs()) + configTimeoutMs
  if getTimeMs() >= timeoutAtMs then return false end
  setStatus(runId, status, 'queued')
  redis.call('HSETNX', runKey, 'config_mismatch', formatInteger(getTimeMs()))
  redis.call('SADD', PREFIX .. 'awaiting_config', runId)
  releaseSlot(runId, 'run:' .. redis.call('HGET', runKey, 'key'))
  scheduleTask(runId, 'resume', timeoutAtMs)
  return true
end

if attempt ~= currentAttempt or claimToken ~= currentToken then
  if tonumber(attempt) <= tonumber(currentAttempt) then return end
  local canRun = cancelRequested or canExecute(workerConfig, runId, runConfig)
  if not canRun and reassignRun() then return end
  redis.call('HSET', runKey, 'attempt', attempt, 'holder', claimToken, 'number', 0)
  if mismatchSinceMs and canRun then redis.call('HDEL', runKey, 'config_mismatch') end
  if status == 'running' and inGracePeriod == '0' then takeoverCount = redis.call('HINCRBY', runKey, 'takeovers', 1) end
  setStatus(runId, status, 'running')
  redis.call('RPUSH', journalKey, startedEvent)
  redis.call('PUBLISH', PREFIX .. 'changed:' .. runId, 'running')
end
if getRevocation(redis.call('HGET', runKey, 'key')) == 'cancel_runs' then cancelRequested = '1' end
return { spec, redis.call('LRANGE', journalKey, 0, -1), cancelRequested, tonumber(takeoverCount) or 0,
  mismatchSinceMs and redis.call('HEXISTS', runKey, 'config_mismatch') }
