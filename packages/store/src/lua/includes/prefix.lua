-- The prefix of every key. It contains the hash tag, so on a cluster a script can reach all of them.
local PREFIX = KEYS[1]
