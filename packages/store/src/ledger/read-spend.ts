import { getTimestamp, toUsd } from "@errand/protocol";
import type { Db } from "../db.ts";
import { mapRedisErrors } from "../redis/errors.ts";
import { getUtcDay } from "./row.ts";

/** USD that each key has spent so far in this UTC day, which is what its budget counts. */
export async function readSpend(db: Db): Promise<Map<string, number>> {
  const spent = await mapRedisErrors(db.redis.hgetall(`${db.prefix}spent:${getUtcDay(getTimestamp())}`));
  return new Map(Object.entries(spent).map(([key, nanos]) => [key, toUsd(Number(nanos))]));
}
