import { mapRedisErrors } from "../redis/errors.ts";
import type { Database } from "./database.ts";

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface Page<Item> {
  data: Item[];
  next_cursor: string | null;
}

/**
 * An index is a sorted set of these entries, all with score 0. They sort lexicographically, so each is also a cursor.
 */
export const toIndexEntry = ({ created_at, id }: { created_at: string; id: string }): string =>
  `${Date.parse(created_at)}.${id}`;

/** One page of the records that an index lists, newest first. */
export async function readPage<Doc>(
  { redis }: Database,
  source: { index: string; getRecordKey(id: string): string },
  { limit, cursor }: PageRequest,
): Promise<Page<Doc>> {
  const entries = await mapRedisErrors(
    redis.zrevrangebylex(source.index, cursor ? `(${cursor}` : "+", "-", "LIMIT", 0, limit + 1),
  );
  const page = entries.slice(0, limit);
  const docs = await Promise.all(
    page.map((entry) => mapRedisErrors(redis.hget(source.getRecordKey(entry.slice(entry.indexOf(".") + 1)), "doc"))),
  );
  return {
    data: docs.flatMap((doc) => (doc ? [JSON.parse(doc) as Doc] : [])),
    next_cursor: entries.length > limit ? (page.at(-1) ?? null) : null,
  };
}
