--[[
  A server's tool list is stored once, as the hash tool_list:HASH with the fields `json` and `references`.
  A run's field `tool_lists` holds the hashes that its journal refers to, each after a space.
]]
--- @include "includes/prefix"

local function hasToolLists(hashes)
  for _, hash in ipairs(hashes) do
    if redis.call('EXISTS', PREFIX .. 'tool_list:' .. hash) == 0 then return false end
  end
  return true
end

-- `jsonTexts` is parallel to `hashes`, or empty if all the lists are stored.
local function retainToolLists(run, hashes, jsonTexts)
  local retained = run.toolLists or ''
  for index, hash in ipairs(hashes) do
    if jsonTexts[index] then redis.call('HSETNX', PREFIX .. 'tool_list:' .. hash, 'json', jsonTexts[index]) end
    if not retained:find(hash, 1, true) then
      redis.call('HINCRBY', PREFIX .. 'tool_list:' .. hash, 'references', 1)
      retained = retained .. ' ' .. hash
    end
  end
  redis.call('HSET', run.hashKey, 'tool_lists', retained)
end

local function releaseToolLists(runId)
  for hash in (redis.call('HGET', PREFIX .. runId, 'tool_lists') or ''):gmatch('%S+') do
    local key = PREFIX .. 'tool_list:' .. hash
    if redis.call('HINCRBY', key, 'references', -1) <= 0 then redis.call('UNLINK', key) end
  end
  redis.call('HDEL', PREFIX .. runId, 'tool_lists')
end
