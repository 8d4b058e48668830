--[[
  Replaces one format 1 run with its format 2 form, and supersedes any turn that a format 1 worker is executing.
  Moving the run from `index:all` to `index:runs` marks it as migrated.

  KEYS[1]   the key prefix
  ARGV[1]   run id
  ARGV[2]   the new spec, or "" if the run has no record
  ARGV[3]   the journal's length when it was read
  ARGV[4]   the id of the run that it retries, or ""
  ARGV[5…]  pairs of an event's index and its new JSON

  Returns 1, or 0 if the journal has changed since it was read.
]]
--- @include "includes/clock"
--- @include "includes/retry-groups"

local runId, spec, journalLength = ARGV[1], ARGV[2], tonumber(ARGV[3])
local journalKey = PREFIX .. runId .. ':journal'
-- Another process may have finished the migration, which replaces `index:all` with a string.
if redis.call('TYPE', PREFIX .. 'index:all').ok ~= 'zset' then return 1 end
if not redis.call('ZSCORE', PREFIX .. 'index:all', runId) then return 1 end
if spec ~= '' and redis.call('LLEN', journalKey) ~= journalLength then return 0 end

-- As a first write, a deletion lets the script run on a full Redis.
redis.call('ZREM', PREFIX .. 'index:all', runId)
if spec == '' then return 1 end
redis.call('ZADD', PREFIX .. 'index:runs', 0, runId)
redis.call('HSET', PREFIX .. runId, 'spec', spec)
if ARGV[4] ~= '' then addToRetryGroup(runId, ARGV[4]) end
for index = 5, #ARGV, 2 do redis.call('LSET', journalKey, ARGV[index], ARGV[index + 1]) end

-- Format 1 inferred the type of a due task from these fields.
local function setDueTask(id, retryTaskType)
  local status, admitted, turn, endedAtMs = unpack(redis.call('HMGET', PREFIX .. id, 'status', 'admitted', 'turn', 'ended'))
  if not status then return end
  -- Also for a message with no due task, which a format 1 worker may still admit.
  local taskType = 'check_job'
  if admitted then
    local jobKey = PREFIX .. 'bull:' .. id:sub(1, 3) .. ':' .. id .. '.' .. turn
    redis.call('DEL', jobKey, jobKey .. ':lock')
    redis.call('HINCRBY', PREFIX .. id, 'turn', 1)
    redis.call('ZADD', PREFIX .. 'due', formatInteger(getTimeMs()), id)
  elseif endedAtMs then
    taskType = 'expire_run'
  elseif status == 'waiting' then
    taskType = 'expire_approval'
  elseif redis.call('ZSCORE', PREFIX .. 'due', id) then
    taskType = retryTaskType
  end
  redis.call('HSET', PREFIX .. id, 'due_task', taskType)
end

setDueTask(runId, 'resume')
for messageId in (redis.call('HGET', PREFIX .. runId, 'messages') or ''):gmatch('%S+') do
  setDueTask(messageId, 'retry_webhook')
end
return 1
