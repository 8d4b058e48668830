import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { canRetry, getRetryDelayMs, RETRY_POLICIES } from "@errand/protocol";
import { defineKeyedScript } from "../redis/define-script.ts";
import { mapRedisErrors } from "../redis/errors.ts";
import { type Database, getAccountKeys } from "./database.ts";
import { DomainError } from "./domain-error.ts";

export type Write = [command: string, key: string, ...args: (string | number)[]];

const applyWrites = defineKeyedScript<0 | 1>("commit-record");

async function commitWrites(db: Database, change: { record: string; version: string; writes: Write[] }) {
  const keys = [getAccountKeys(db.prefix).done(randomUUID()), change.record, ...change.writes.map(([, key]) => key)];
  const args = change.writes.flatMap(([command, , ...rest]) => [command, rest.length, ...rest]);
  return (await applyWrites(db.redis, keys, [change.version, ...args])) === 1;
}

/**
 * Optimistic update: reads `record`, calls `createPlan` and applies its writes atomically if the record's version is
 * unchanged. On a version conflict it starts again, so the checks in `createPlan` hold at the time of the write.
 */
export async function changeRecord<Result>(
  db: Database,
  record: string,
  createPlan: (fields: Record<string, string | undefined>) => { writes: Write[]; result: Result },
): Promise<Result> {
  for (let retryCount = 0; ; retryCount++) {
    const fields = await mapRedisErrors(db.redis.hgetall(record));
    const { writes, result } = createPlan(fields);
    if (writes.length === 0) return result;
    if (await commitWrites(db, { record, version: fields.version ?? "", writes })) return result;
    if (!canRetry(RETRY_POLICIES.versionConflict, retryCount)) {
      const message = `Update of ${record.slice(db.prefix.length)} failed after ${retryCount + 1} version conflicts. Nothing was written; retry the request.`;
      throw new DomainError("conflict", message);
    }
    await sleep(getRetryDelayMs(RETRY_POLICIES.versionConflict, retryCount));
  }
}
