--[[
  Counts the queue's contents.

  KEYS[1]  the key prefix

  Returns {{queued, running, waiting, due, workers, slots, pending webhooks}, oldest queued run id,
  {pause reason, since}, number of workers with another config than the API's, {{model, reason, since}…}}.
]]
--- @include "includes/configs"
--- @include "includes/gateway-pause"
--- @include "includes/model-pauses"
--- @include "includes/workers"

local function countRuns(status)
  return redis.call('ZCARD', PREFIX .. 'index:status:' .. status)
end

local pauseReason, pausedSinceMs, probeAtMs = unpack(redis.call('HMGET', PAUSE_KEY, 'reason', 'since', 'probe_at'))
local dueCount = redis.call('ZCOUNT', PREFIX .. 'due', 0, formatInteger(getTimeMs()))
for _, admittedCount in ipairs(redis.call('HVALS', PREFIX .. 'admitted')) do dueCount = dueCount + admittedCount end
for _, partition in ipairs(redis.call('SMEMBERS', PREFIX .. 'backlog')) do
  local readyCount = redis.call('ZCARD', PREFIX .. 'ready:' .. partition)
  -- A paused backlog needs a worker only for its next probe.
  if probeAtMs and partition:sub(1, 4) == 'run:' then
    readyCount = getTimeMs() < tonumber(probeAtMs) and 0 or math.min(readyCount, 1)
  end
  dueCount = dueCount + readyCount
end

local workerCount, slotCount, mismatchCount = 0, 0, 0
local apiConfig = redis.call('HGET', CONFIGS_KEY, 'current')
for _, worker in ipairs(listWorkers()) do
  if worker.slots > 0 then
    workerCount, slotCount = workerCount + 1, slotCount + worker.slots
    if apiConfig and worker.configHash ~= apiConfig then mismatchCount = mismatchCount + 1 end
  end
end
local webhookCount = tonumber(redis.call('GET', PREFIX .. 'webhooks_pending')) or 0
return {
  { countRuns('queued'), countRuns('running'), countRuns('waiting'), dueCount, workerCount, slotCount, webhookCount },
  redis.call('ZRANGE', PREFIX .. 'index:status:queued', 0, 0)[1] or false,
  { pauseReason, pausedSinceMs },
  mismatchCount,
  (listModelPauses()),
}
