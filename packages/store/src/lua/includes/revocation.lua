--- @include "includes/prefix"

-- Returns "cancel_runs" or "keep_runs" for a revoked API key, and otherwise false.
local function getRevocation(keyId)
  return redis.call('HGET', PREFIX .. 'key:' .. keyId, 'revoked')
end
