--[[
  Reads a run's spec and journal.

  KEYS[1]  the key prefix
  ARGV[1]  run id

  Returns {spec, journal}, or nil if there is no such run.
]]
--- @include "includes/prefix"

local spec = redis.call('HGET', PREFIX .. ARGV[1], 'spec')
return spec and { spec, redis.call('LRANGE', PREFIX .. ARGV[1] .. ':journal', 0, -1) }
