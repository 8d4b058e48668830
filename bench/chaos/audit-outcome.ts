import type { FinishedCall, Run } from "../../packages/protocol/src/index.ts";
import type { RequestedCall } from "./model.ts";
import { getCallKey, hasCommitted, type ServerLog } from "./server-log.ts";
import { isWriteTool } from "./tools.ts";

const ANSWERED_OUTCOMES = ["succeeded", "declined", "write_failed", "write_outcome_unknown"];

export interface OutcomeEvidence {
  serverLog: ServerLog;
  /** The calls that the model had requested when it gave the run's output. Undefined if it never gave that output. */
  requestedCalls: RequestedCall[] | undefined;
  deniedTexts: Set<unknown> | undefined;
}

type Call = Pick<FinishedCall, "tool" | "arguments" | "status">;

/** `unknown` fits whatever a server saw, because its response can be lost. Every other status is a claim. */
function isStatusPossible(call: Call, earlierCalls: Call[], { serverLog, deniedTexts }: OutcomeEvidence): boolean {
  const record = serverLog.getRecord(call.arguments);
  const identicalCalls = earlierCalls.filter((other) => getCallKey(other.arguments) === getCallKey(call.arguments));
  if (call.status === "ok") return record.executions.some(({ result }) => result === "ok");
  if (call.status === "unknown" || !isWriteTool(call.tool)) return true;
  if (call.status === "skipped") return identicalCalls.length > 0;
  // Only `archive` is ever denied by the config.
  return call.status === "error" || call.tool === "archive" || deniedTexts?.has(call.arguments.text) === true;
}

/** The documented outcome of a run whose model has answered. `calls` all go to one server, and are in order. */
function getExpectedOutcome(calls: Call[], deniedTexts: OutcomeEvidence["deniedTexts"]): string {
  const findLastIndex = (isWrite: boolean, status: Call["status"]) =>
    calls.findLastIndex((call) => isWriteTool(call.tool) === isWrite && call.status === status);
  if (findLastIndex(true, "error") > findLastIndex(true, "ok")) return "write_failed";
  if (findLastIndex(true, "unknown") > findLastIndex(false, "ok")) return "write_outcome_unknown";
  const isDeniedByApprover = calls.some((call) => call.status === "denied" && deniedTexts?.has(call.arguments.text));
  if (isDeniedByApprover && findLastIndex(true, "ok") < 0) return "declined";
  const hasFailedWrite = calls.some(({ tool, status }) => isWriteTool(tool) && !["ok", "skipped"].includes(status));
  return hasFailedWrite || findLastIndex(true, "ok") + findLastIndex(false, "ok") === -2
    ? "succeeded with tool_errors"
    : "succeeded";
}

/** Gives each requested call the status that `run` reports. One that it omits was not sent, which is an `error`. */
function matchReportedCalls(run: Run, requestedCalls: RequestedCall[]): Call[] {
  const reportedCalls = Map.groupBy(run.tool_calls, (call) => getCallKey(call.arguments));
  return requestedCalls.map(
    (call) => reportedCalls.get(getCallKey(call.arguments))?.shift() ?? { ...call, status: "error" },
  );
}

/** Checks each call's status against the servers' log, and then the run's status against those of its calls. */
export function findContradiction(run: Run, evidence: OutcomeEvidence): string | undefined {
  const { serverLog, requestedCalls, deniedTexts } = evidence;
  const calls = requestedCalls ? matchReportedCalls(run, requestedCalls) : run.tool_calls;
  const possiblyAppliedKeys = new Set(
    calls.filter(({ status }) => status === "ok" || status === "unknown").map((call) => getCallKey(call.arguments)),
  );
  for (const [index, call] of calls.entries()) {
    const record = serverLog.getRecord(call.arguments);
    const isHiddenCommit =
      isWriteTool(call.tool) && hasCommitted(record) && !possiblyAppliedKeys.has(getCallKey(call.arguments));
    if (isHiddenCommit || !isStatusPossible(call, calls.slice(0, index), evidence)) {
      const results = record.executions.map(({ result }) => result);
      return `${call.tool} ${call.arguments.text} is reported as ${call.status}, and the server's results were [${results}]`;
    }
  }

  const outcome = run.error?.code ?? run.status;
  if (!ANSWERED_OUTCOMES.includes(outcome)) return undefined;
  if (!requestedCalls) return `the outcome is ${outcome}, and the output is not an answer of the model`;
  const hasWarning = outcome === "succeeded" && run.warnings.some(({ code }) => code === "tool_errors");
  const actualOutcome = hasWarning ? "succeeded with tool_errors" : outcome;
  const expectedOutcome = getExpectedOutcome(calls, deniedTexts);
  if (actualOutcome === expectedOutcome) return undefined;
  const summary = calls.map((call) => `${call.tool} ${call.arguments.text}: ${call.status}`).join(", ");
  return `expected ${expectedOutcome}, got ${actualOutcome} (${summary})`;
}
