--[[
  A day's ledger is a hash from [key, agent, model] to a row, and a second hash that adds the customer, so that only
  a query by customer pays for their number. A row is the ten integers of ledger/row.ts, separated by spaces.
]]
--- @include "includes/clock"
--- @include "includes/prefix"

local ROW_PATTERN = '(%S+) (%S+) (%S+) (%S+) (%S+) (%S+) (%S+) (%S+) (%S+) (%S+)'
local ROW_FORMAT = '%.0f %.0f %.0f %.0f %.0f %.0f %.0f %.0f %.0f %.0f'
-- Callers choose model names, so the all-time totals have a field for only this many.
local MAX_MODELS_IN_TOTALS = 100

-- Returns whether `field` already existed.
local function addRow(hashKey, field, row)
  local oldRow = redis.call('HGET', hashKey, field)
  if oldRow then
    local sums, addends = { oldRow:match(ROW_PATTERN) }, { row:match(ROW_PATTERN) }
    for index = 1, #sums do sums[index] = sums[index] + addends[index] end
    row = string.format(ROW_FORMAT, unpack(sums))
  end
  redis.call('HSET', hashKey, field, row)
  return oldRow ~= false
end

-- A model gets its own field only by using tokens, which a misspelled name never does. The rest share the field ''.
local function addToTotals(model, row)
  local totalsKey = PREFIX .. 'ledger:totals'
  local hasOwnField = redis.call('HEXISTS', totalsKey, model) == 1
    or row:find('^%d+ [1-9]') and redis.call('HLEN', totalsKey) < MAX_MODELS_IN_TOTALS
  addRow(totalsKey, hasOwnField and model or '', row)
end

local function recordUsage(day, run, model, row)
  addToTotals(model, row)
  if not addRow(PREFIX .. 'ledger:' .. day, cjson.encode({ run.keyId, run.agentId, model }), row) then
    redis.call('ZADD', PREFIX .. 'ledger:days', 0, day)
  end
  addRow(PREFIX .. 'ledger:' .. day .. ':customers', cjson.encode({ run.keyId, run.agentId, model, run.customer }), row)
end
