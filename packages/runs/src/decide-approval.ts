import type { Run } from "@errand/protocol";
import type { Caller } from "@errand/store";
import { canUseAgent } from "./authorize.ts";
import type { RunContext } from "./context.ts";
import { findRun } from "./find-run.ts";
import { ProblemError } from "./problem-error.ts";

/** Records the decision on the pending approval `approval.id`. Repeating the same decision is not an error. */
export async function decideApproval(
  context: RunContext,
  caller: Caller,
  runId: string,
  approval: { id: string; decision: "approve" | "deny"; reason?: string; session_reset?: boolean },
): Promise<Run> {
  const { agent } = await findRun(context, caller, runId, { isInternal: true });
  // The run's owner can still view it after being removed from the agent.
  if (!(await canUseAgent(context, caller, agent))) {
    throw new ProblemError("forbidden", `This key is not a member of the agent "${agent}".`);
  }
  const outcome = await context.store.decideApproval(runId, { ...approval, by: caller.id }, caller.name);
  if (outcome === "not_found") throw new ProblemError("not_found", `${runId} has no approval ${approval.id}.`);
  if (outcome === "reset_not_accepted") {
    throw new ProblemError(
      "invalid_request",
      `session_reset is false, but approval ${approval.id} is for a call in a new session. Send session_reset: true to approve it.`,
    );
  }
  if (outcome === "conflict") {
    throw new ProblemError(
      "approval_not_pending",
      `Approval ${approval.id} is not pending: it has the opposite decision, or ${runId} no longer waits for it.`,
    );
  }
  return findRun(context, caller, runId);
}
