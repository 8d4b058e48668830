--[[
  The hash `configs` has, for each config hash, `first_seen:HASH` (when a process first had it) and `api_started:HASH`
  (when an API last started with it). `current` is the hash of the API that started last.
  The set `awaiting_config` holds the queued runs that no live worker may execute.
]]
--- @include "includes/due-tasks"
--- @include "includes/workers"

local CONFIGS_KEY = PREFIX .. 'configs'

local function readConfigTimes(configHash)
  local times = redis.call('HMGET', CONFIGS_KEY, 'first_seen:' .. configHash, 'api_started:' .. configHash)
  return { firstSeenMs = tonumber(times[1]) or 0, apiStartMs = tonumber(times[2]) or 0 }
end

-- A worker may execute a run if it has the config that the run was accepted under, or one that has replaced it.
local function canExecute(workerConfig, runId, runConfig)
  if not runConfig or runConfig == workerConfig then return true end
  local worker, run, acceptedAtMs = readConfigTimes(workerConfig), readConfigTimes(runConfig), tonumber(runId:sub(5, 16), 16)
  if worker.firstSeenMs > acceptedAtMs then return true end
  if worker.apiStartMs <= run.apiStartMs then return false end
  if worker.firstSeenMs > run.firstSeenMs then return true end
  -- An API has started with an older config: a rollback, or a restart of a replica that is not upgraded yet.
  for _, other in ipairs(listWorkers()) do
    if other.slots > 0 and other.configHash == runConfig then return false end
  end
  return worker.apiStartMs > acceptedAtMs
end

-- For when the set of workers or the order of configs has changed.
local function wakeRunsAwaitingConfig()
  for _, runId in ipairs(redis.call('SMEMBERS', PREFIX .. 'awaiting_config')) do
    local status, taskType = unpack(redis.call('HMGET', PREFIX .. runId, 'status', 'due_task'))
    if status == 'queued' and taskType == 'resume' then redis.call('ZADD', PREFIX .. 'due', 'XX', 0, runId) end
  end
  redis.call('DEL', PREFIX .. 'awaiting_config')
end
