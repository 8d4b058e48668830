import { hasEnded, type Run } from "@errand/protocol";
import type { Caller } from "@errand/store";
import { type Acceptance, acceptRun, type SubmitOptions } from "./accept-run.ts";
import type { RunContext } from "./context.ts";
import { findRun } from "./find-run.ts";
import { ProblemError } from "./problem-error.ts";

/**
 * Submits an ended run's request as a new run. `force` is required if that run, a run that it retries or any of their
 * retries may have executed a write, or is still open.
 */
export async function retryRun(
  context: RunContext,
  caller: Caller,
  runId: string,
  { force = false, ...options }: SubmitOptions & { force?: boolean } = {},
): Promise<Acceptance> {
  const retriedRun = await findRun(context, caller, runId);
  if (!hasEnded(retriedRun.status)) {
    throw new ProblemError("run_not_ended", `${runId} is still ${retriedRun.status}. Wait for it or cancel it.`);
  }
  const checkRetryGroup = force ? undefined : () => requireNoWritesInGroup(context, runId);
  return acceptRun(context, caller, retriedRun.request, { ...options, retriedRun, checkRetryGroup });
}

/** Returns the number of runs checked. They have all ended, so the result holds for as long as that number does. */
async function requireNoWritesInGroup({ store }: RunContext, retriedRunId: string): Promise<number> {
  const runIds = await store.readRetryGroup(retriedRunId);
  for (const runId of runIds) {
    const run = await store.readRun(runId);
    if (run) requireNoWrites(run, runId === retriedRunId ? runId : `${runId}, another attempt at the same request,`);
  }
  return runIds.length;
}

function requireNoWrites({ status, tool_calls }: Run, description: string): void {
  const writes = tool_calls.filter((call) => call.kind === "write" && ["ok", "unknown"].includes(call.status));
  if (writes.length > 0) {
    const toolNames = [...new Set(writes.map(({ server, tool }) => `${server}.${tool}`))].join(", ");
    const message = `${description} called ${toolNames}, and a retry may write again. Send {"force": true} to retry anyway.`;
    throw new ProblemError("run_wrote", message);
  }
  if (!hasEnded(status)) {
    throw new ProblemError("run_not_ended", `${description} is still ${status}. Wait for it or cancel it.`);
  }
}
