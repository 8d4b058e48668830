--[[
  A call starts only if its key's daily budget covers what is spent, the maximum cost of every call in flight, and its
  own estimate. So only the last call to start can pass the budget, and calls wait for each other only near its end.

  A gateway may charge more than a model's price, so a reservation is the maximum at that price times a charge ratio:
  the highest ratio of charge to price among the key's replies from that model on that day.
]]
--- @include "includes/ledger"

-- Assumed until the first reply. It also bounds the ratio of a short reply, whose charge may be mostly a flat fee.
local DEFAULT_CHARGE_RATIO = 4
-- The minimum until the first reply, because a very low price times any ratio says little about the charge.
local MIN_FIRST_RESERVATION_NANOS = 25000000
local CHARGE_RATIOS_TTL_MS = 2 * 86400000

local function getChargeRatioAddress(day, keyId, model)
  return PREFIX .. 'charge_ratios:' .. day, keyId .. ' ' .. model
end

-- Reserves the maximum cost of `call`, a start_model_call action. Returns the reason if it is rejected.
local function reserveBudget(run, day, call)
  local budgetNanos = tonumber(redis.call('HGET', PREFIX .. 'key:' .. run.keyId, 'budget_nanos'))
  if budgetNanos then
    if not call.estimateNanos then return 'budget_needs_price' end
    local spentNanos = tonumber(redis.call('HGET', PREFIX .. 'spent:' .. day, run.keyId) or 0)
    local remainingNanos = budgetNanos - spentNanos - call.estimateNanos
    if remainingNanos < 0 then return 'budget_spent ' .. formatInteger(budgetNanos) .. ' ' .. formatInteger(spentNanos) end
    if remainingNanos < tonumber(redis.call('HGET', PREFIX .. 'reserved:' .. day, run.keyId) or 0) then
      return 'budget_reserved'
    end
    -- At least 1, so that a charge for a model that is listed as free has a ratio.
    local maxNanos = math.max(call.maxNanos or call.estimateNanos, 1)
    local ratio = redis.call('HGET', getChargeRatioAddress(day, run.keyId, call.model))
    local maxChargeNanos = ratio and maxNanos * ratio
      or math.max(maxNanos * DEFAULT_CHARGE_RATIO, MIN_FIRST_RESERVATION_NANOS)
    local reservedNanos = formatInteger(math.min(math.max(maxChargeNanos, call.estimateNanos), budgetNanos))
    redis.call('HINCRBY', PREFIX .. 'reserved:' .. day, run.keyId, reservedNanos)
    redis.call('HSET', run.hashKey, 'reserved', reservedNanos, 'max_nanos', formatInteger(maxNanos))
  end
  if run.chargeDay ~= day then redis.call('HSET', run.hashKey, 'charge_day', day) end
end

local function recordChargeRatio(run, day, nanos, pricedNanos)
  local priceRatio = pricedNanos and math.min(nanos / math.max(pricedNanos, 1), DEFAULT_CHARGE_RATIO) or 1
  local ratio = math.max(priceRatio, nanos / run.maxNanos)
  local ratiosKey, field = getChargeRatioAddress(day, run.keyId, run.model)
  if ratio <= (tonumber(redis.call('HGET', ratiosKey, field)) or 0) then return end
  redis.call('HSET', ratiosKey, field, ratio)
  redis.call('PEXPIRE', ratiosKey, CHARGE_RATIOS_TTL_MS)
end

-- Replaces the reservation with the real charge, on the day whose budget admitted the call.
local function settleReservation(run, today, charge, isReply)
  local day, nanos = run.chargeDay or today, charge.row:match('%d+')
  if run.reservedNanos then
    redis.call('HDEL', run.hashKey, 'reserved', 'max_nanos')
    if redis.call('HINCRBY', PREFIX .. 'reserved:' .. day, run.keyId, formatInteger(0 - run.reservedNanos)) == 0 then
      redis.call('HDEL', PREFIX .. 'reserved:' .. day, run.keyId)
    end
    if isReply and run.maxNanos then recordChargeRatio(run, day, nanos, charge.pricedNanos) end
  end
  if nanos ~= '0' then redis.call('HINCRBY', PREFIX .. 'spent:' .. day, run.keyId, nanos) end
  if charge.row:find('[1-9]') then recordUsage(day, run, charge.model, charge.row) end
end
