import { createFailedOutcome, type RunError } from "@errand/protocol";
import type { Db } from "../db.ts";
import { applyOutcome } from "./append-events.ts";
import { appendWithoutLease } from "./append-without-lease.ts";

/** Fails a run if it is still queued, and returns whether it was. */
export async function failRun(db: Db, runId: string, { code, message }: RunError): Promise<boolean> {
  const result = await appendWithoutLease(db, runId, ({ status, progress }) => {
    if (status !== "queued") return { result: false };
    return { result: true, events: applyOutcome(progress, createFailedOutcome(code, message)) };
  });
  return result === true;
}
