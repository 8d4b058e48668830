--[[
  Adds a job that asks a worker to list a server's tools.

  KEYS[1]  the key prefix
  ARGV[1]  inspection id (ask_…)
  ARGV[2]  the job's data as JSON

  Returns nil.
]]
--- @include "includes/jobs"

addJob(ARGV[1], 1, ARGV[2])
