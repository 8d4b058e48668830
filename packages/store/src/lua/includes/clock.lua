local cachedTimeMs

-- Redis's clock, read once per script, so that workers need not agree on the time.
local function getTimeMs()
  if not cachedTimeMs then
    local time = redis.call('TIME')
    cachedTimeMs = time[1] * 1000 + math.floor(time[2] / 1000)
  end
  return cachedTimeMs
end

-- Lua's default conversion would write a large number in exponent notation.
local function formatInteger(number)
  return string.format('%.0f', number)
end
