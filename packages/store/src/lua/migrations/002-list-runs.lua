--[[
  Stops format 1 workers from admitting runs, and lists the runs that are still in format 1. Once none is left, it
  stops format 1 processes from storing any.

  Such a process does not read `format` again after it has started. So each key whose use must stop is replaced with a
  string, on which its commands fail with WRONGTYPE before they change anything that format 2 reads.

  KEYS[1]  the key prefix
  ARGV[1]  maximum number of ids

  Returns run ids. An empty list means that the migration is complete.
]]
--- @include "includes/prefix"

local function isRetired(name)
  return redis.call('TYPE', PREFIX .. name).ok == 'string'
end

local function retireKey(name)
  redis.call('SET', PREFIX .. name, 'The data has format 2. Upgrade Errand.')
end

if isRetired('index:all') then return {} end
-- As a first write, a deletion lets the script run on a full Redis.
redis.call('DEL', PREFIX .. 'slots')
retireKey('workers')

local runIds = redis.call('ZRANGE', PREFIX .. 'index:all', 0, ARGV[1] - 1)
if #runIds > 0 then return runIds end

retireKey('index:all')
if redis.call('EXISTS', PREFIX .. 'pause') == 1 then
  redis.call('RENAME', PREFIX .. 'pause', PREFIX .. 'gateway_pause')
end
retireKey('pause')
local queueKeys = { 'wait', 'paused', 'meta', 'id', 'active', 'events', 'marker', 'stalled', 'stalled-check' }
for _, queue in ipairs({ 'run', 'msg', 'ask' }) do
  for _, name in ipairs(queueKeys) do redis.call('UNLINK', PREFIX .. 'bull:' .. queue .. ':' .. name) end
end
return {}
