import type { Db } from "../db.ts";
import { mapRedisErrors } from "../redis/errors.ts";

/** Scans in batches, so that a day with many customers does not block Redis. HSCAN can repeat a cell. */
export async function readCells(db: Db, hash: string): Promise<Map<string, string>> {
  const cells = new Map<string, string>();
  let cursor = "0";
  do {
    const [nextCursor, fieldsAndValues] = await mapRedisErrors(db.redis.hscan(hash, cursor, "COUNT", 1000));
    for (let index = 0; index < fieldsAndValues.length; index += 2)
      cells.set(fieldsAndValues[index] as string, fieldsAndValues[index + 1] as string);
    cursor = nextCursor;
  } while (cursor !== "0");
  return cells;
}
