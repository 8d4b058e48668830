--[[
  Finds the run ids that are in all the given indexes, newest first. It scans the smallest index and looks up each id
  in the others.

  KEYS[1]   the key prefix
  ARGV[1]   upper bound on ids, in ZREVRANGEBYLEX syntax
  ARGV[2]   lower bound
  ARGV[3]   maximum number of ids
  ARGV[4…]  index names

  Returns {ids, cursor}. If the scan limit was reached, `cursor` is the id before which to continue.
]]
--- @include "includes/prefix"

local MAX_SCANNED_IDS = 2000

local upperBound, lowerBound, limit = ARGV[1], ARGV[2], tonumber(ARGV[3])
local indexKeys, sizes = {}, {}
for index = 4, #ARGV do
  local indexKey = PREFIX .. 'index:' .. ARGV[index]
  indexKeys[#indexKeys + 1], sizes[indexKey] = indexKey, redis.call('ZLEXCOUNT', indexKey, lowerBound, upperBound)
end
table.sort(indexKeys, function(a, b) return sizes[a] < sizes[b] end)

local scanCount = #indexKeys == 1 and limit or MAX_SCANNED_IDS
local candidates, ids = redis.call('ZREVRANGEBYLEX', indexKeys[1], upperBound, lowerBound, 'LIMIT', 0, scanCount), {}
for _, id in ipairs(candidates) do
  local isMatch = true
  for index = 2, #indexKeys do isMatch = isMatch and redis.call('ZSCORE', indexKeys[index], id) end
  if isMatch then ids[#ids + 1] = id end
  if #ids == limit then return { ids, false } end
end
return { ids, #candidates == scanCount and candidates[scanCount] }
