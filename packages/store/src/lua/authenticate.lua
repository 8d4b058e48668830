--[[
  Checks a token against an API key's record, and counts the request against the key's rate. Only hashes are
  compared, so the timing of the comparison reveals nothing about a key.

  KEYS[1]  the key's record
  KEYS[2]  its token bucket of one minute's requests, stored as the time in microseconds at which it is full again
  ARGV[1]  the token's hash
  ARGV[2]  "0" if the request is not counted

  Returns {the key's JSON document, seconds until a request fits or 0, the remaining grace period in ms of a rotated
  token}, or nil if the token is not valid.
]]
local document, hash, oldHash, oldHashExpiresAtMs, requestsPerMinute =
  unpack(redis.call('HMGET', KEYS[1], 'doc', 'hash', 'old_hash', 'old_until', 'rate'))
local time = redis.call('TIME')
local nowUs = time[1] * 1e6 + time[2]
if ARGV[1] ~= hash and (ARGV[1] ~= oldHash or nowUs >= oldHashExpiresAtMs * 1e3) then return nil end
local expiresInMs = ARGV[1] ~= hash and math.ceil(oldHashExpiresAtMs - nowUs / 1e3)
if not requestsPerMinute or ARGV[2] == '0' then return { document, 0, expiresInMs } end

local fullAtUs = math.max(tonumber(redis.call('GET', KEYS[2])) or 0, nowUs) + math.floor(60e6 / requestsPerMinute)
local waitUs = fullAtUs - nowUs - 60e6
if waitUs > 0 then return { document, math.ceil(waitUs / 1e6), expiresInMs } end
-- A full Redis rejects this write. The request is then allowed, so that callers can still read their results.
redis.pcall('SET', KEYS[2], string.format('%.0f', fullAtUs), 'EX', 61)
return { document, 0, expiresInMs }
