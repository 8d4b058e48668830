--[[
  Reads a range of a journal together with the run's status.

  KEYS[1]  the key prefix
  ARGV[1]  run id
  ARGV[2]  index of the first event, from 0
  ARGV[3]  index of the last event, or -1
  ARGV[4]  maximum bytes of the events, or 0 for no limit. The first event is always returned
  ARGV[5]  optional; if present, the spec and the session worker are returned too, and large tool outputs are omitted

  Returns {status, journal length, events, spec, session worker's id, `shown_reset_at`}, or nil if there is no such run.
]]
--- @include "includes/omit-outputs"
--- @include "includes/workers"

local BATCH_SIZE = 8

local runId, firstIndex, lastIndex, maxBytes, includeSpec = unpack(ARGV)
local status = redis.call('HGET', PREFIX .. runId, 'status')
if not status then return end
local journalKey = PREFIX .. runId .. ':journal'
local spec = includeSpec and redis.call('HGET', PREFIX .. runId, 'spec') or false
local length = redis.call('LLEN', journalKey)
if maxBytes == '0' then
  local events = redis.call('LRANGE', journalKey, firstIndex, lastIndex)
  return { status, length, spec and omitOutputs(events) or events, spec, spec and findSessionWorker(runId),
    spec and redis.call('HGET', PREFIX .. runId, 'shown_reset_at') }
end

local events, remainingBytes, endIndex = {}, tonumber(maxBytes), math.min(tonumber(lastIndex), length - 1)
for index = tonumber(firstIndex), endIndex, BATCH_SIZE do
  for _, event in ipairs(redis.call('LRANGE', journalKey, index, math.min(index + BATCH_SIZE - 1, endIndex))) do
    remainingBytes = remainingBytes - #event
    if remainingBytes < 0 and #events > 0 then return { status, length, events, spec } end
    events[#events + 1] = event
  end
end
return { status, length, events, spec }
