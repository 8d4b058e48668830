--[[
  Acquires or extends a lock. It is reentrant, so a resent command cannot lock out its holder.

  A lease also expires during a Redis outage, when its holder may be alive with a rotated token still to store. So the
  first caller to find it expired only starts a grace period of half a lease, in which a live holder can extend it.

  KEYS[1]  the lock
  ARGV[1]  the caller's token
  ARGV[2]  the lease in ms

  Returns 1 if the caller holds the lock, or else 0.
]]
--- @include "includes/clock"

local holderToken, expiresAtMs, inGracePeriod = unpack(redis.call('HMGET', KEYS[1], 'holder', 'ends', 'last'))
if holderToken and holderToken ~= ARGV[1] then
  if getTimeMs() < tonumber(expiresAtMs) then return 0 end
  if inGracePeriod == '0' then
    redis.call('HSET', KEYS[1], 'ends', getTimeMs() + ARGV[2] / 2, 'last', 1)
    return 0
  end
end
redis.call('HSET', KEYS[1], 'holder', ARGV[1], 'ends', getTimeMs() + ARGV[2], 'last', 0)
redis.call('EXPIRE', KEYS[1], 3600)
return 1
