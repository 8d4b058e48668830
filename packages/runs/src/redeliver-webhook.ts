import type { Run } from "@errand/protocol";
import type { Caller } from "@errand/store";
import type { RunContext } from "./context.ts";
import { findRun } from "./find-run.ts";
import { ProblemError } from "./problem-error.ts";

/** Enqueues the run's latest webhook message again. */
export async function redeliverWebhook(context: RunContext, caller: Caller, runId: string): Promise<Run> {
  const { webhook } = await findRun(context, caller, runId);
  if (!webhook) throw new ProblemError("nothing_to_deliver", `${runId} was submitted without a webhook.`);
  if (!(await context.store.redeliverWebhook(runId))) {
    throw new ProblemError("nothing_to_deliver", `${runId} has not ended or requested an approval yet.`);
  }
  return findRun(context, caller, runId);
}
