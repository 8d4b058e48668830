import type { RedisProcess } from "../../packages/testkit/src/index.ts";

export const getUsedMemory = async (redis: RedisProcess): Promise<number> =>
  Number(/used_memory:(\d+)/.exec(await redis.sendCommand("INFO", "memory"))?.[1]);
