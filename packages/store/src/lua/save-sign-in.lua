--[[
  Stores a pending OAuth sign-in.

  KEYS[1]  the sign-in
  KEYS[2]  the set of the connection's pending sign-ins
  ARGV[1]  the encrypted sign-in
  ARGV[2]  its lifetime in ms
  ARGV[3]  sign-in id

  Returns nil.
]]
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
redis.call('SADD', KEYS[2], ARGV[3])
redis.call('PEXPIRE', KEYS[2], ARGV[2] * 2)
