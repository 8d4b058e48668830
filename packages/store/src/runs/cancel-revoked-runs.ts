import { getAccountKeys } from "../accounts/database.ts";
import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { mapRedisErrors } from "../redis/errors.ts";
import { cancelRun } from "./cancel-run.ts";

const scanRuns = defineScript<[start: string, end: string, runIds: string[]] | null>("scan-revoked-runs");

/** Cancels the open runs of a key that was revoked without `keepRuns`. Returns true if `maxBatches` left some. */
export async function cancelRevokedRuns(db: Db, keyId: string, maxBatches = Number.POSITIVE_INFINITY) {
  let batch = await scanRuns(db, [keyId]);
  for (let batchCount = 0; batch && batchCount < maxBatches; batchCount++) {
    const [start, end, runIds] = batch;
    await Promise.all(runIds.map((runId) => cancelRun(db, runId)));
    batch = await scanRuns(db, [keyId, start, end]);
  }
  return batch !== null;
}

/** Cancels one batch for each unfinished revocation, whose API process may have died. Returns true if more remain. */
export async function continueRevocations(db: Db): Promise<boolean> {
  const keyIds = await mapRedisErrors(db.redis.hkeys(getAccountKeys(db.prefix).revoking));
  return (await Promise.all(keyIds.map((keyId) => cancelRevokedRuns(db, keyId, 1)))).includes(true);
}
