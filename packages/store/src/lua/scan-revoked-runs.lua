--[[
  Returns the next batch of a revoked key's open runs, newest first. The scan's cursor is stored in the hash `revoking`,
  and advances only past a batch that the caller reports as cancelled, so any process can continue an interrupted scan.

  KEYS[1]  the key prefix
  ARGV[1]  API key id
  ARGV[2]  the start of the batch that the caller has cancelled, if any
  ARGV[3]  the end of that batch

  Returns {start, end, run ids}, with the bounds in ZREVRANGEBYLEX syntax, or nil if the scan is complete.
]]
--- @include "includes/prefix"

local MAX_SCANNED_IDS, MAX_BATCH_SIZE = 1000, 50
local OPEN_STATUSES = { queued = true, running = true, waiting = true }

local keyId, cancelledStart, cancelledEnd = unpack(ARGV)
local revokingKey = PREFIX .. 'revoking'
local cursor = redis.call('HGET', revokingKey, keyId)
if not cursor then return end
if cursor == cancelledStart then
  cursor = cancelledEnd
  redis.call('HSET', revokingKey, keyId, cursor)
end

-- The key's runs that are older than the oldest open run of any key have all ended.
local indexKey, ids = PREFIX .. 'index:key:' .. keyId, {}
for status in pairs(OPEN_STATUSES) do
  local oldestId = redis.call('ZRANGE', PREFIX .. 'index:status:' .. status, 0, 0)[1]
  if oldestId and redis.call('ZLEXCOUNT', indexKey, '[' .. oldestId, cursor) > 0 then
    ids = redis.call('ZREVRANGEBYLEX', indexKey, cursor, '-', 'LIMIT', 0, MAX_SCANNED_IDS)
    break
  end
end
if #ids == 0 then
  redis.call('HDEL', revokingKey, keyId)
  return
end

local openIds, lastId = {}, nil
for _, id in ipairs(ids) do
  lastId = id
  if OPEN_STATUSES[redis.call('HGET', PREFIX .. id, 'status')] then openIds[#openIds + 1] = id end
  if #openIds == MAX_BATCH_SIZE then break end
end
return { cursor, '(' .. lastId, openIds }
