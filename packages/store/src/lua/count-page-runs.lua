--[[
  Counts how many of the given runs fit in a page, without returning their data.

  KEYS[1]   the key prefix
  ARGV[1]   maximum stored bytes of the page
  ARGV[2…]  run ids

  Returns the number of leading ids that fit. The first always does.
]]
--- @include "includes/prefix"

local remainingBytes = tonumber(ARGV[1])
for index = 2, #ARGV do
  local runKey = PREFIX .. ARGV[index]
  local reportBytes = redis.call('HSTRLEN', runKey, 'report')
  remainingBytes = remainingBytes - redis.call('HSTRLEN', runKey, 'spec') - reportBytes
  -- A run without a report is folded from its journal.
  if reportBytes == 0 and remainingBytes >= 0 then
    for _, event in ipairs(redis.call('LRANGE', runKey .. ':journal', 0, -1)) do
      remainingBytes = remainingBytes - #event
    end
  end
  if remainingBytes < 0 then return math.max(index - 2, 1) end
end
return #ARGV - 1
