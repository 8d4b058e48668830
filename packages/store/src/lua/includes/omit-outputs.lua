local MIN_OMITTED_BYTES = 1024

-- Empties the output of each large `tool.ended` in `events`, for a reader that only folds a run's progress. The JSON is
-- edited as text, because cjson would reject a lone surrogate. An event with another field order stays as it is.
local function omitOutputs(events)
  for index, event in ipairs(events) do
    local head = #event >= MIN_OMITTED_BYTES
      and event:match('^{"type":"tool%.ended","at":"[^"]*","call":"[^"]*","status":"%a+",')
    local tail = head and event:sub(-64):match(',"duration_ms":%d+}$')
    if tail then events[index] = head .. '"output":{"parts":[]}' .. tail end
  end
  return events
end
