--[[
  Reads everything that the API shows of a run.

  KEYS[1]  the key prefix
  ARGV[1]  run id

  Returns {spec, status, report, cancel flag, pause reason, journal, webhook messages, latest retry's id, session
  worker's id, config mismatch flag, park time of the last wait whose session reset was shown}, or nil if there is no such run. An ended run has a report, and its journal is
  not read.
]]
--- @include "includes/gateway-pause"
--- @include "includes/omit-outputs"
--- @include "includes/workers"

local runId = ARGV[1]
local spec, status, report, cancelRequested, admitted, messageIds, retriedBy, hasConfigMismatch, modelPauseReason =
  unpack(redis.call('HMGET', PREFIX .. runId, 'spec', 'status', 'report', 'cancel', 'admitted', 'messages', 'retried_by',
    'config_mismatch', 'pause_reason'))
if not spec then return end
local messages = {}
for messageId in (messageIds or ''):gmatch('%S+') do
  messages[#messages + 1] = redis.call('HMGET', PREFIX .. messageId, 'status', 'attempts', 'retry_at', 'log')
end
local pauseReason = status == 'queued' and not admitted and (getPauseReason(runId) or modelPauseReason)
local journal = report and {} or omitOutputs(redis.call('LRANGE', PREFIX .. runId .. ':journal', 0, -1))
local sessionWorkerId = status == 'waiting' and findSessionWorker(runId)
return { spec, status, report, cancelRequested, pauseReason, journal, messages, retriedBy, sessionWorkerId,
  status == 'queued' and hasConfigMismatch, status == 'waiting' and redis.call('HGET', PREFIX .. runId, 'shown_reset_at') }
