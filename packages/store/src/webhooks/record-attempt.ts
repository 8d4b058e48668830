import type { WebhookAttempt } from "@errand/protocol";
import type { Db } from "../db.ts";
import type { Job } from "../queue/jobs.ts";
import { defineScript } from "../redis/define-script.ts";
import { retryWhileUnavailable } from "../redis/retry-while-unavailable.ts";

const runScript = defineScript<null>("record-webhook-attempt");

export type DeliveryResult = { status: "delivered" | "failed" } | { status: "pending"; retryMs: number };

export async function recordAttempt(db: Db, job: Job, attempt: WebhookAttempt, result: DeliveryResult): Promise<void> {
  const retryMs = result.status === "pending" ? Math.ceil(result.retryMs) : 0;
  await retryWhileUnavailable(
    () => runScript(db, [job.id, job.turn, JSON.stringify(attempt), result.status, retryMs]),
    db.closed,
  );
}
