--[[
  Reads INFO inside a script, so that on a cluster it reaches the node that holds Errand's keys.

  KEYS[1]  the key prefix

  Returns the memory and persistence sections.
]]
return redis.call('INFO', 'memory') .. redis.call('INFO', 'persistence')
