-- Run ids sort by time, so every index is a sorted set of ids with score 0, read in lexical order.
--- @include "includes/prefix"

local function getIndexKeys(status, keyId, agentId, customer)
  local index = PREFIX .. 'index:'
  local keys = { index .. 'runs', index .. 'status:' .. status, index .. 'key:' .. keyId, index .. 'agent:' .. agentId }
  if customer ~= '' then keys[5] = index .. 'customer:' .. customer end
  return keys
end

local function setStatus(runId, oldStatus, newStatus)
  if oldStatus == newStatus then return end
  redis.call('HSET', PREFIX .. runId, 'status', newStatus)
  redis.call('ZREM', PREFIX .. 'index:status:' .. oldStatus, runId)
  redis.call('ZADD', PREFIX .. 'index:status:' .. newStatus, 0, runId)
end
