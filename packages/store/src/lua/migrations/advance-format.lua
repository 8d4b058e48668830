--[[
  Moves the data's format on by one step, if the step that the caller has finished is still the current one.

  `format` is raised when a migration begins, so that no older release can start on partly migrated data. `migrating`
  exists until the migration has finished.

  KEYS[1]  the key prefix
  ARGV[1]  the newest format that the caller reads; an empty Redis gets it directly
  ARGV[2]  the number of the migration that the caller has finished, or ""
  ARGV[3]  "0" if the caller must not begin a migration

  Returns {format, 1 if the migration to that format is still to be run or else 0}.
]]
--- @include "includes/prefix"

local newestFormat, finishedFormat = tonumber(ARGV[1]), tonumber(ARGV[2])
local format = tonumber(redis.call('GET', PREFIX .. 'format'))
if not format then
  redis.call('SET', PREFIX .. 'format', newestFormat)
  return { newestFormat, 0 }
end
if format ~= finishedFormat and redis.call('EXISTS', PREFIX .. 'migrating') == 1 then return { format, 1 } end
if format >= newestFormat and format ~= finishedFormat then return { format, 0 } end
if ARGV[3] == '0' then return { format + 1, 1 } end

-- As a first write, a deletion lets the script run on a full Redis.
redis.call('DEL', PREFIX .. 'migrating')
if format >= newestFormat then return { format, 0 } end
redis.call('MSET', PREFIX .. 'format', format + 1, PREFIX .. 'migrating', 1)
return { format + 1, 1 }
