import { CANCELLED_OUTCOME, hasEnded, type RunStatus } from "@errand/protocol";
import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { mapRedisErrors } from "../redis/errors.ts";
import { applyOutcome } from "./append-events.ts";
import { appendWithoutLease } from "./append-without-lease.ts";

const requestCancel = defineScript<RunStatus | null>("request-cancel");

type CancelResult = "cancelled" | "requested" | "ended";

/** A queued or waiting run is `cancelled` at once. For a running one it is `requested`, and its worker ends it. */
export async function cancelRun(db: Db, runId: string): Promise<CancelResult | "not_found"> {
  const result = await appendWithoutLease<CancelResult>(db, runId, ({ status, progress }) => {
    if (hasEnded(status)) return { result: "ended" };
    if (status === "running") return { result: "requested" };
    return { result: "cancelled", events: applyOutcome(progress, CANCELLED_OUTCOME) };
  });
  if (result === "requested" && (await requestCancel(db, [runId])) !== "running") return cancelRun(db, runId);
  return result;
}

export async function isCancelRequested(db: Db, runId: string): Promise<boolean> {
  return (await mapRedisErrors(db.redis.hexists(db.prefix + runId, "cancel"))) === 1;
}
