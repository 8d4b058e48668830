--[[
  Records that an API has started with a config.

  KEYS[1]  the key prefix
  ARGV[1]  the config's hash

  Returns nil.
]]
--- @include "includes/clock"
--- @include "includes/configs"

local nowMs = formatInteger(getTimeMs())
-- As a first write, a deletion lets the script run on a full Redis.
redis.call('HDEL', CONFIGS_KEY, 'current')
redis.call('HSET', CONFIGS_KEY, 'current', ARGV[1], 'api_started:' .. ARGV[1], nowMs)
redis.call('HSETNX', CONFIGS_KEY, 'first_seen:' .. ARGV[1], nowMs)
wakeRunsAwaitingConfig()
