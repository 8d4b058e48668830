--[[
  The hash `heartbeats` maps a worker id to "SLOTS EXPIRES_AT_MS CONFIG_HASH". A draining worker has 0 slots.
  Besides the shared queue, each worker consumes a queue of its own, for runs that must go to that worker.
]]
--- @include "includes/clock"
--- @include "includes/prefix"

local HEARTBEATS_KEY = PREFIX .. 'heartbeats'

local function parseHeartbeat(workerId, heartbeat)
  local slots, expiresAtMs, configHash = heartbeat:match('(%d+) (%d+) (%S*)')
  local isExpired = tonumber(expiresAtMs) < getTimeMs()
  return { id = workerId, slots = isExpired and 0 or tonumber(slots), isExpired = isExpired, configHash = configHash }
end

local function listWorkers()
  local fields, workers = redis.call('HGETALL', HEARTBEATS_KEY), {}
  for index = 1, #fields, 2 do workers[#workers + 1] = parseHeartbeat(fields[index], fields[index + 1]) end
  return workers
end

-- The id of the worker that holds the run's MCP sessions, if it still takes runs.
local function findSessionWorker(runId)
  local workerId = redis.call('HGET', PREFIX .. runId, 'session_worker')
  local heartbeat = workerId and redis.call('HGET', HEARTBEATS_KEY, workerId)
  return heartbeat and parseHeartbeat(workerId, heartbeat).slots > 0 and workerId
end
