import type { WebhookMessage } from "@errand/protocol";
import type { Db } from "../db.ts";
import type { Job } from "../queue/jobs.ts";
import { mapRedisErrors } from "../redis/errors.ts";
import { retryWhileUnavailable } from "../redis/retry-while-unavailable.ts";
import { readHistory } from "../runs/read-events.ts";
import { createRunView, readRun } from "../runs/read-run.ts";

export interface Delivery {
  message: WebhookMessage;
  /** Earlier attempts since the message was enqueued or last redelivered manually. */
  retryCount: number;
}

/** Null if the job is stale. */
export function readDelivery(db: Db, { id, turn }: Job): Promise<Delivery | null> {
  return retryWhileUnavailable(async () => {
    const stored = await mapRedisErrors(db.redis.hgetall(db.prefix + id));
    if (!stored.admitted || !stored.run || Number(stored.turn) !== turn) return null;
    const message = await (stored.run_status === "waiting"
      ? readWaitingMessage(db, stored.run, Number(stored.length))
      : readFinalMessage(db, stored.run));
    return message && { message, retryCount: Number(stored.round) };
  }, db.closed);
}

async function readFinalMessage(db: Db, runId: string): Promise<WebhookMessage | null> {
  const run = await readRun(db, runId);
  if (!run?.finished_at) return null;
  return { type: `run.${run.status}` as WebhookMessage["type"], timestamp: run.finished_at, data: run };
}

/** Shows the run as it was when it parked, regardless of the delivery time. */
async function readWaitingMessage(db: Db, runId: string, length: number): Promise<WebhookMessage | null> {
  const history = await readHistory(db, runId);
  const parkedEvent = history?.events[length - 1];
  if (!history || !parkedEvent) return null;
  const data = createRunView(db, { ...history, status: "waiting", events: history.events.slice(0, length) });
  return { type: "run.waiting", timestamp: parkedEvent.at, data };
}
