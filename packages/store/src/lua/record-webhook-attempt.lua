--[[
  Records one delivery attempt of a webhook message, and schedules the next if there is one.

  KEYS[1]  the key prefix
  ARGV[1]  message id
  ARGV[2]  the turn of the job that made the attempt; a stale one changes nothing
  ARGV[3]  the attempt as JSON
  ARGV[4]  the new status: "delivered", "failed" or "pending"
  ARGV[5]  with "pending", the retry delay in ms

  Returns nil.
]]
--- @include "includes/admission"

local messageId, turn, attempt, status, retryDelayMs = unpack(ARGV)
local messageKey = PREFIX .. messageId
local admitted, currentTurn, partition, log = unpack(redis.call('HMGET', messageKey, 'admitted', 'turn', 'lane', 'log'))
if not admitted or turn ~= currentTurn then return end

redis.call('HSET', messageKey, 'status', status, 'log', (log or '') .. ',' .. attempt)
redis.call('HINCRBY', messageKey, 'attempts', 1)
redis.call('HINCRBY', messageKey, 'round', 1)
releaseSlot(messageId, partition)
if status == 'pending' then
  redis.call('HSET', messageKey, 'retry_at', formatInteger(getTimeMs() + retryDelayMs))
  scheduleTask(messageId, 'retry_webhook', getTimeMs() + retryDelayMs)
else
  redis.call('HDEL', messageKey, 'retry_at')
  redis.call('ZREM', PREFIX .. 'due', messageId)
  redis.call('DECR', PREFIX .. 'webhooks_pending')
end
