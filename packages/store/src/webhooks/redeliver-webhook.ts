import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { isRunId } from "../runs/run-id.ts";

const runScript = defineScript<1 | null>("redeliver-webhook");

/** Sends the run's latest message again, under the same id. False if the run has none yet. */
export async function redeliverWebhook(db: Db, runId: string): Promise<boolean> {
  return isRunId(runId) && (await runScript(db, [runId])) === 1;
}
