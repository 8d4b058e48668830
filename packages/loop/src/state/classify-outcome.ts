import { type FinishedCall, listToolCalls, type Outcome, type Warning } from "@errand/protocol";
import type { RunState } from "./run-state.ts";

const formatLabels = (calls: FinishedCall[]) =>
  [...new Set(calls.map(({ server, tool }) => `${server}.${tool}`))].join(", ");

/** The outcome of a run whose model has answered with `output`. It depends on what the calls did, not on the answer. */
export function classifyOutcome(
  state: RunState,
  output: unknown,
  isDryRun: boolean,
): { outcome: Outcome; warning?: Warning } {
  const calls = listToolCalls(state.progress);
  const isSuccess = ({ status }: FinishedCall) => status === "ok" || (isDryRun && status === "skipped");

  const unrecoveredWrites: FinishedCall[] = [];
  const unverifiedWrites: FinishedCall[] = [];
  const laterSuccesses = { read: new Set<string>(), write: new Set<string>() };
  for (const call of calls.toReversed()) {
    if (isSuccess(call)) laterSuccesses[call.kind].add(call.server);
    else if (call.kind === "read") continue;
    else if (call.status === "error" && !laterSuccesses.write.has(call.server)) unrecoveredWrites.push(call);
    else if (call.status === "unknown" && !laterSuccesses.read.has(call.server)) unverifiedWrites.push(call);
  }

  if (unrecoveredWrites.length > 0) {
    const message = `${formatLabels(unrecoveredWrites)} failed, and no later write to that server succeeded.`;
    return { outcome: { status: "failed", output, error: { code: "write_failed", message } } };
  }
  if (unverifiedWrites.length > 0) {
    const message = `${formatLabels(unverifiedWrites)} may or may not have taken effect, and no later read of that server succeeded.`;
    return { outcome: { status: "failed", output, error: { code: "write_outcome_unknown", message } } };
  }
  if (state.hasDeniedWrite && laterSuccesses.write.size === 0)
    return { outcome: { status: "declined", output, error: null } };

  const outcome: Outcome = { status: "succeeded", output, error: null };
  const failedWrites = calls.filter(({ kind, status }) => kind === "write" && status !== "ok" && status !== "skipped");
  if (failedWrites.length > 0) {
    return {
      outcome,
      warning: { code: "tool_errors", message: `Not every write succeeded: ${formatLabels(failedWrites)}.` },
    };
  }
  if (state.hasInvalidCall) {
    return {
      outcome,
      warning: { code: "tool_errors", message: "The model answered without correcting an invalid tool call." },
    };
  }
  if (calls.length > 0 && !calls.some(isSuccess)) {
    return {
      outcome,
      warning: { code: "tool_errors", message: "The model answered, but none of its tool calls succeeded." },
    };
  }
  return { outcome };
}
