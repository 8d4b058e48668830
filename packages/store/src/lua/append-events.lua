--[[
  Appends events to a journal, atomically with their effects on the ledger, the status and webhooks. All checks precede
  the first write, because Redis does not roll back a script that fails.

  KEYS[1]   the key prefix
  ARGV[1]   JSON options:
              runId
              epoch        TURN.ATTEMPT of the calling worker; absent for an append without a lease
              sequence     with `epoch`, the append's number within it; otherwise the expected journal length
              eventCount
              day          the UTC day of the last event
              charge       {model, row, pricedNanos, accessError}, if the events settle a model call
              progress     "reply" or "result", if the events include one
              action       what the last event does; its `type` is one of
                             start_model_call {model, estimateNanos, maxNanos, toolLists}, start_tool_call,
                             park {reason, model, delayMs, message, sessionWorker},
                             decide {pendingCount, auditCommand}, end {status, model, row, retentionMs}
  ARGV[2…]  the events as JSON; then the report for `end`, or the tool lists' JSON for `start_model_call`.
            These are never decoded, because cjson would turn [] into {} and round integers.

  Returns an AppendResult, with BudgetSpent as "budget_spent BUDGET SPENT", or "tool_lists_missing" if nothing was
  stored and the lists must be sent too.
]]
--- @include "includes/admission"
--- @include "includes/budget"
--- @include "includes/model-pauses"
--- @include "includes/revocation"
--- @include "includes/run-index"
--- @include "includes/tool-lists"

local options = cjson.decode(ARGV[1])
local runId, epoch, sequence, action = options.runId, options.epoch, options.sequence, options.action or {}
local lastEventIndex = 1 + options.eventCount
local journalKey = PREFIX .. runId .. ':journal'

local run = { hashKey = PREFIX .. runId }
run.status, run.turn, run.attempt, run.lastSequence, run.lastResult, run.keyId, run.agentId, run.customer,
  run.cancelRequested, run.reservedNanos, run.chargeDay, run.receiver, run.priority, run.takeovers, run.toolLists,
  run.model, run.maxNanos =
  unpack(redis.call('HMGET', run.hashKey, 'status', 'turn', 'attempt', 'number', 'answer', 'key', 'agent', 'customer',
    'cancel', 'reserved', 'charge_day', 'receiver', 'rank', 'takeovers', 'tool_lists', 'model', 'max_nanos'))

local function isSuperseded()
  if not epoch then
    return run.status ~= 'queued' and run.status ~= 'waiting' or redis.call('LLEN', journalKey) ~= sequence
  end
  if not run.turn or epoch ~= run.turn .. '.' .. run.attempt then return true end
  return sequence ~= tonumber(run.lastSequence) and (run.status ~= 'running' or sequence ~= run.lastSequence + 1)
end

if isSuperseded() then return 'superseded' end
-- The command was resent after its reply was lost.
if epoch and sequence == tonumber(run.lastSequence) then return run.lastResult end
local attachments = {}
for index = lastEventIndex + 1, #ARGV do attachments[#attachments + 1] = ARGV[index] end
if action.toolLists and #attachments == 0 and not hasToolLists(action.toolLists) then return 'tool_lists_missing' end

local partition = 'run:' .. run.keyId

local function changeStatus(newStatus)
  setStatus(runId, run.status, newStatus)
  run.status = newStatus
end

local function enqueueWebhook()
  if run.receiver == '' then return end
  local journalLength = redis.call('LLEN', journalKey)
  local messageId = 'msg_' .. runId:sub(5) .. '_' .. journalLength
  redis.call('HSET', PREFIX .. messageId, 'run', runId, 'lane', run.receiver, 'status', 'pending', 'attempts', 0,
    'round', 0, 'run_status', run.status, 'length', journalLength)
  redis.call('HSET', run.hashKey, 'messages', (redis.call('HGET', run.hashKey, 'messages') or '') .. ' ' .. messageId)
  redis.call('INCR', PREFIX .. 'webhooks_pending')
  enqueue(messageId, run.receiver, PRIORITY_NORMAL)
end

local function parkRun()
  if action.reason == 'gateway_paused' and not action.model then pauseGateway(action.message) end
  if action.sessionWorker then
    redis.call('HSET', run.hashKey, 'session_worker', action.sessionWorker)
  else
    redis.call('HDEL', run.hashKey, 'session_worker')
  end
  changeStatus(action.reason == 'approval' and 'waiting' or 'queued')
  releaseSlot(runId, partition)
  if action.reason == 'approval' then
    scheduleTask(runId, 'expire_approval', getTimeMs() + action.delayMs)
    enqueueWebhook()
  elseif action.reason == 'shutdown' then
    enqueue(runId, partition, PRIORITY_RESUMED)
  elseif action.model then
    redis.call('HSET', run.hashKey, 'paused_model', action.model, 'pause_reason', action.message)
    scheduleTask(runId, 'probe_model', getTimeMs() + action.delayMs)
  elseif action.reason == 'gateway_paused' then
    -- At the back of its priority, so that one run that the account cannot afford does not take every probe.
    enqueue(runId, partition, tonumber(run.priority))
    redis.call('PUBLISH', PREFIX .. 'paused', '')
  else
    scheduleTask(runId, 'resume', getTimeMs() + action.delayMs)
  end
end

local function recordDecision()
  redis.call(unpack(action.auditCommand))
  if action.pendingCount > 0 then return end
  changeStatus('queued')
  enqueue(runId, partition, PRIORITY_RESUMED)
end

local function endRun(report)
  -- Tells the worker that holds a parked run's sessions to close them.
  if findSessionWorker(runId) then redis.call('PUBLISH', PREFIX .. 'cancel', runId) end
  changeStatus(action.status)
  redis.call('HSET', run.hashKey, 'report', report, 'ended', formatInteger(getTimeMs()))
  recordUsage(options.day, run, action.model, action.row)
  releaseSlot(runId, partition)
  scheduleExpiry(runId, getTimeMs(), action.retentionMs)
  enqueueWebhook()
end

-- `run.model` is the model that was requested, while a reply may name another.
local function settleModelCall(charge, isReply)
  settleReservation(run, options.day, charge, isReply)
  local model = run.model or charge.model
  if isReply then
    redis.call('DEL', PAUSE_KEY)
    redis.call('HDEL', MODEL_PAUSES_KEY, model)
  elseif charge.accessError then
    pauseModel(model, charge.accessError)
  end
end

for index = 2, lastEventIndex - 1 do redis.call('RPUSH', journalKey, ARGV[index]) end
if options.charge then settleModelCall(options.charge, options.progress == 'reply') end
if run.takeovers and options.progress then redis.call('HDEL', run.hashKey, 'takeovers') end

local rejection
local isConditional = action.type == 'start_model_call' or action.type == 'start_tool_call' or action.type == 'park'
if isConditional and (run.cancelRequested or getRevocation(run.keyId) == 'cancel_runs') then
  rejection = 'cancelled'
elseif action.type == 'start_model_call' then
  rejection = reserveBudget(run, options.day, action)
  if not rejection and run.model ~= action.model then redis.call('HSET', run.hashKey, 'model', action.model) end
end

if not rejection then
  redis.call('RPUSH', journalKey, ARGV[lastEventIndex])
  if action.toolLists then
    retainToolLists(run, action.toolLists, attachments)
  elseif action.type == 'park' then
    parkRun()
  elseif action.type == 'decide' then
    recordDecision()
  elseif action.type == 'end' then
    endRun(attachments[1])
  end
end

local result = rejection or 'stored'
if epoch then redis.call('HSET', run.hashKey, 'number', sequence, 'answer', result) end
redis.call('PUBLISH', PREFIX .. 'changed:' .. runId, run.status)
if run.status ~= 'running' then redis.call('PUBLISH', PREFIX .. 'rested:' .. runId, run.status) end
return result
