import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { retryWhileUnavailable } from "../redis/retry-while-unavailable.ts";

const runScript = defineScript<null>("drop-sessions");

/** From now on, the run's pending approvals report `session_reset`, and any worker may resume it. */
export async function dropSessions(db: Db, runId: string, workerId: string): Promise<void> {
  await retryWhileUnavailable(() => runScript(db, [runId, workerId]), db.closed);
}
