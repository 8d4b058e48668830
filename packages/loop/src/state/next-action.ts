import {
  createFailedOutcome,
  getMessageText,
  getRefusal,
  type Limits,
  type Outcome,
  toNanos,
  toUsd,
} from "@errand/protocol";
import type { Call, RunState } from "./run-state.ts";

export type Action =
  | { type: "call_model"; model: string }
  | { type: "call_tools"; calls: Call[] }
  | { type: "await_approval" }
  | { type: "finalize_output"; answer: string }
  | { type: "end"; outcome: Outcome };

export function getNextAction({ progress, fallback, step, finalReply }: RunState, limits: Limits): Action {
  const calls = [...step.values()].filter((call) => !call.answer);
  const refusal =
    calls.find((call) => call.name === "decline")?.arguments.reason ?? (finalReply && getRefusal(finalReply));
  if (typeof refusal === "string" && refusal !== "")
    return createEndAction({ status: "declined", output: refusal, error: null });
  if (finalReply) return { type: "finalize_output", answer: getMessageText(finalReply) ?? "" };

  const [model] = fallback.models;
  if (model === undefined) return createEndAction({ status: "failed", output: null, error: fallback.error });

  // Limits are checked before tool calls, so that a run with no model call left performs no write.
  if (progress.stepCount >= limits.max_steps) {
    return createEndAction(
      createFailedOutcome(
        "max_steps",
        `The model had not finished after ${progress.stepCount} steps (limits.max_steps).`,
      ),
    );
  }
  if (progress.costNanos >= toNanos(limits.max_cost_usd)) {
    const message = `The run has spent $${toUsd(progress.costNanos)} of $${limits.max_cost_usd} (limits.max_cost_usd).`;
    return createEndAction(createFailedOutcome("budget_exceeded", message));
  }

  if (progress.pendingApprovals.size > 0) return { type: "await_approval" };
  return calls.length > 0 ? { type: "call_tools", calls } : { type: "call_model", model };
}

const createEndAction = (outcome: Outcome): Action => ({ type: "end", outcome });
