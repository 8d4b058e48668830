--[[
  Enqueues a run's latest webhook message again, unless it is being delivered.

  KEYS[1]  the key prefix
  ARGV[1]  run id

  Returns 1, or nil if the run has no message.
]]
--- @include "includes/admission"

local messageId = (redis.call('HGET', PREFIX .. ARGV[1], 'messages') or ''):match('(%S+)$')
if not messageId then return end
local messageKey = PREFIX .. messageId
local status, admitted, partition = unpack(redis.call('HMGET', messageKey, 'status', 'admitted', 'lane'))
if admitted then return 1 end
redis.call('HSET', messageKey, 'status', 'pending', 'round', 0)
redis.call('HDEL', messageKey, 'retry_at')
if status ~= 'pending' then redis.call('INCR', PREFIX .. 'webhooks_pending') end
enqueue(messageId, partition, PRIORITY_NORMAL)
return 1
