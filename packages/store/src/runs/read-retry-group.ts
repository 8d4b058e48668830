import type { Db } from "../db.ts";
import { mapRedisErrors } from "../redis/errors.ts";

/** The ids of a run, of the runs that it retries and of all their retries, newest first. */
export async function readRetryGroup(db: Db, runId: string): Promise<string[]> {
  const groupId = await mapRedisErrors(db.redis.hget(db.prefix + runId, "retry_group"));
  if (!groupId) return [runId];
  return (await mapRedisErrors(db.redis.smembers(`${db.prefix}retry_group:${groupId}`))).sort().reverse();
}
