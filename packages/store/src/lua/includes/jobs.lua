--- @include "includes/prefix"
--- @include "includes/clock"
--- @include "bullmq/addStandardJob"

-- A shared queue is named after the id prefix of its jobs: run, msg or ask. A worker's own is named run-WORKER.
local function getQueuePrefix(id, workerId)
  return PREFIX .. 'jobs:' .. id:sub(1, 3) .. (workerId and workerId ~= '' and '-' .. workerId or '') .. ':'
end

-- Runs the script behind BullMQ's `queue.add`, so that a turn and its job are stored atomically and in one round trip.
local function addJob(id, turn, data, workerId)
  local queue = getQueuePrefix(id, workerId)
  -- Nothing reads BullMQ's event stream.
  redis.call('HSETNX', queue .. 'meta', 'opts.maxLenEvents', 10)
  local keys = {
    queue .. 'wait', queue .. 'paused', queue .. 'meta', queue .. 'id', queue .. 'completed', queue .. 'delayed',
    queue .. 'active', queue .. 'events', queue .. 'marker',
  }
  local job = { queue, id .. '.' .. turn, id:sub(1, 3), getTimeMs() }
  local options = { attempts = 0, removeOnComplete = true, removeOnFail = true }
  addStandardJob(keys, { cmsgpack.pack(job), data, cmsgpack.pack(options) })
end
