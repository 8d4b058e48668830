--- @include "includes/prefix"
--- @include "includes/clock"

-- Exists while the gateway rejects the account. Fields: reason, since, probe_at and holds_until.
local PAUSE_KEY = PREFIX .. 'gateway_pause'

-- The longer a pause has lasted, the less often a run is admitted to test whether it is over.
local function getNextProbeTimeMs(pausedSinceMs)
  return getTimeMs() + math.min(math.max(math.floor((getTimeMs() - pausedSinceMs) / 4), 2000), 60000)
end

local function scheduleProbe(pausedSinceMs)
  redis.call('HSET', PAUSE_KEY, 'probe_at', formatInteger(getNextProbeTimeMs(pausedSinceMs)))
end

local function pauseGateway(reason)
  redis.call('HSETNX', PAUSE_KEY, 'since', formatInteger(getTimeMs()))
  scheduleProbe(redis.call('HGET', PAUSE_KEY, 'since'))
  redis.call('HSET', PAUSE_KEY, 'reason', reason, 'holds_until', redis.call('HGET', PAUSE_KEY, 'probe_at'))
end

-- A rejection applies to the runs accepted before the next probe was due. A later run reports the pause only once a
-- probe has confirmed it, because the account may have been fixed in the meantime.
local function getPauseReason(runId)
  local reason, holdsUntilMs = unpack(redis.call('HMGET', PAUSE_KEY, 'reason', 'holds_until'))
  return holdsUntilMs and tonumber(runId:sub(5, 16), 16) < tonumber(holdsUntilMs) and reason
end
