--[[
  Stores and indexes a run, and enqueues it in its API key's partition.

  KEYS[1]   the key prefix
  ARGV[1]   run id
  ARGV[2]   the time on Redis's clock after which the caller may have given up
  ARGV[3]   the encoded spec
  ARGV[4]   API key id
  ARGV[5]   agent id
  ARGV[6]   customer, or ""
  ARGV[7]   priority: "normal" or "batch"
  ARGV[8]   the partition of its webhook's receiver, or ""
  ARGV[9]   the Redis key of its idempotency record without the prefix, or ""
  ARGV[10]  the fingerprint of its request
  ARGV[11]  the idempotency record's retention in ms
  ARGV[12]  the hash of the config that defines its agent, or ""
  ARGV[13]  the id of the run that it retries, or ""
  ARGV[14]  the size that the retried run's group must have, or ""

  Returns {Redis's time in ms, outcome, detail}. The outcomes are "created" (detail: the pause reason), "repeated" and
  "conflict" (detail: the earlier run's id), "retry_group_changed", "revoked", "late" and "full".
]]
--- @include "includes/admission"
--- @include "includes/retry-groups"
--- @include "includes/revocation"
--- @include "includes/run-index"

-- The remaining memory is reserved for the runs in progress.
local MAX_MEMORY_RATIO = 0.8

local runId, deadlineMs, spec, keyId, agentId, customer, priorityName, receiver, idempotencyKey, fingerprint,
  retentionMs, configHash, retriedRunId, retryGroupSize = unpack(ARGV)
if redis.call('EXISTS', PREFIX .. runId) == 1 then return { getTimeMs(), 'created' } end
if getRevocation(keyId) then return { getTimeMs(), 'revoked' } end
if idempotencyKey ~= '' then
  local earlierId, earlierFingerprint = (redis.call('GET', PREFIX .. idempotencyKey) or ''):match('^(%S+) (.*)$')
  if earlierId and redis.call('ZSCORE', PREFIX .. 'index:runs', earlierId) then
    return { getTimeMs(), earlierFingerprint == fingerprint and 'repeated' or 'conflict', earlierId }
  end
end
if getTimeMs() > tonumber(deadlineMs) then return { getTimeMs(), 'late' } end
if retryGroupSize ~= '' then
  local size = math.max(redis.call('SCARD', PREFIX .. 'retry_group:' .. getRetryGroupId(retriedRunId)), 1)
  if size ~= tonumber(retryGroupSize) then return { getTimeMs(), 'retry_group_changed' } end
end

local memoryInfo = redis.call('INFO', 'memory')
local function readBytes(field)
  return tonumber(memoryInfo:match('%d+', memoryInfo:find(field, 1, true)))
end
local maxBytes = readBytes('\nmaxmemory:')
if maxBytes > 0 and readBytes('\nused_memory:') > maxBytes * MAX_MEMORY_RATIO then return { getTimeMs(), 'full' } end

local priority = priorityName == 'batch' and PRIORITY_BATCH or PRIORITY_NORMAL
redis.call('HSET', PREFIX .. runId, 'spec', spec, 'status', 'queued', 'key', keyId, 'agent', agentId,
  'customer', customer, 'rank', priority, 'receiver', receiver)
if configHash ~= '' then redis.call('HSET', PREFIX .. runId, 'config', configHash) end
if retriedRunId ~= '' then addToRetryGroup(runId, retriedRunId) end
if idempotencyKey ~= '' then
  redis.call('SET', PREFIX .. idempotencyKey, runId .. ' ' .. fingerprint, 'PX', retentionMs)
end
for _, indexKey in ipairs(getIndexKeys('queued', keyId, agentId, customer)) do redis.call('ZADD', indexKey, 0, runId) end
enqueue(runId, 'run:' .. keyId, priority)
return { getTimeMs(), 'created', admissionCount == 0 and getPauseReason(runId) }
