import type { Run } from "@errand/protocol";
import type { Caller } from "@errand/store";
import type { RunContext } from "./context.ts";
import { findRun } from "./find-run.ts";
import { ProblemError } from "./problem-error.ts";

/** Ends a queued or waiting run, or sets `cancel_requested` on a running one. Idempotent. */
export async function cancelRun(context: RunContext, caller: Caller, runId: string): Promise<Run> {
  await findRun(context, caller, runId);
  const outcome = await context.store.cancelRun(runId);
  const run = await findRun(context, caller, runId);
  if (outcome !== "ended") {
    context.log.info({ run: runId, by: caller.id }, "Cancel requested");
  } else if (run.status !== "cancelled") {
    throw new ProblemError("run_ended", `${runId} has already ended as ${run.status}.`);
  }
  return run;
}
