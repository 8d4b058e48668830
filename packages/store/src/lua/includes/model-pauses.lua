--[[
  A model is paused from a `model_access` error until its next reply. The pause holds only the runs that got the error
  themselves: the cause may be the size of one request, so every other run still sends its own.
]]
--- @include "includes/gateway-pause"

-- A hash from a model to the JSON of {reason, sinceMs, rejectedAtMs, probeAtMs}.
local MODEL_PAUSES_KEY = PREFIX .. 'model_pauses'
-- Callers choose model names. Beyond this many, a run waits only for its own backoff.
local MAX_MODEL_PAUSES = 100
-- A pause that no run has confirmed for this long is over.
local MODEL_PAUSE_TTL_MS = 300000

local function decodeModelPause(json)
  local pause = json and cjson.decode(json)
  return pause and getTimeMs() < pause.rejectedAtMs + MODEL_PAUSE_TTL_MS and pause
end

local function readModelPause(model)
  return decodeModelPause(redis.call('HGET', MODEL_PAUSES_KEY, model))
end

local function scheduleModelProbe(model, pause)
  pause.probeAtMs = getNextProbeTimeMs(pause.sinceMs)
  redis.call('HSET', MODEL_PAUSES_KEY, model, cjson.encode(pause))
end

-- Returns a list of {model, reason, sinceMs}, and the models whose pauses have expired.
local function listModelPauses()
  local fields, pauses, expiredModels = redis.call('HGETALL', MODEL_PAUSES_KEY), {}, {}
  for index = 1, #fields, 2 do
    local pause = decodeModelPause(fields[index + 1])
    if pause then
      pauses[#pauses + 1] = { fields[index], pause.reason, pause.sinceMs }
    else
      expiredModels[#expiredModels + 1] = fields[index]
    end
  end
  return pauses, expiredModels
end

local function pauseModel(model, reason)
  local pause = readModelPause(model)
  if not pause then
    local pauses, expiredModels = listModelPauses()
    if #expiredModels > 0 then redis.call('HDEL', MODEL_PAUSES_KEY, unpack(expiredModels)) end
    if #pauses >= MAX_MODEL_PAUSES then return end
    pause = { sinceMs = getTimeMs() }
  end
  pause.reason, pause.rejectedAtMs = reason, getTimeMs()
  if pause.probeAtMs then
    -- The probe's time stays, so that a stream of new runs cannot postpone it.
    redis.call('HSET', MODEL_PAUSES_KEY, model, cjson.encode(pause))
  else
    scheduleModelProbe(model, pause)
  end
end

-- Lets one held run through per probe interval. Returns nil if `runId` may resume, or else when to check again.
local function claimModelProbe(model, runId)
  local pause = readModelPause(model)
  if not pause then return end
  if getTimeMs() >= pause.probeAtMs then return scheduleModelProbe(model, pause) end
  -- The offset reorders the runs for each probe, so that one that the account cannot afford does not take them all.
  return pause.probeAtMs + tonumber(redis.sha1hex(runId .. pause.probeAtMs):sub(1, 2), 16)
end
