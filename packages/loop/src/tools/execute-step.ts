import { randomBytes } from "node:crypto";
import { getTimestamp } from "@errand/protocol";
import { type ActiveRun, createFailedEvent, createParkedEvent, type TerminalEvent } from "../active-run.ts";
import type { Call } from "../state/run-state.ts";
import {
  type AuthorizationResult,
  type AuthorizedCall,
  authorizeToolCall,
  createWithheldEvent,
  type PendingApproval,
} from "./authorize-tool-call.ts";
import { executeBuiltinTool } from "./execute-builtin-tool.ts";
import { executeToolCall } from "./execute-tool-call.ts";
import { handleOutages } from "./server-outages.ts";
import type { ToolRegistry } from "./tool-registry.ts";

const MAX_CONCURRENT_READS = 16;

/**
 * Schedules the unanswered calls of one reply. They are checked against `max_tool_calls` and approved as a group
 * before any is sent. Returns early if a call stays unanswered, and the loop then calls it again with the rest.
 */
export async function executeStep(
  run: ActiveRun,
  registry: ToolRegistry,
  calls: Call[],
): Promise<TerminalEvent | undefined> {
  const { turn, state, abortController, writer } = run;
  for (const call of calls) {
    if (registry.builtinTools.has(call.name)) writer.record(await executeBuiltinTool(run, registry, call));
  }

  const plan = await Promise.all(
    calls.filter((call) => !call.answer).map((call) => authorizeToolCall(run, registry, call)),
  );
  if (abortController.getReason()) return;
  const { max_tool_calls } = turn.spec.limits;
  const requestedCallCount = state.countedCallKeys.size + plan.filter((item) => addsToCallCount(run, item)).length;
  if (requestedCallCount > max_tool_calls) {
    const message = `The model asked for ${requestedCallCount} tool calls, and ${max_tool_calls} are allowed (limits.max_tool_calls).`;
    return createFailedEvent("max_tool_calls", message);
  }

  for (const item of plan) if (item.type === "withheld") writer.record(item.event);
  const pendingApprovals = plan.filter((item) => item.type === "needs_approval");
  if (pendingApprovals.length > 0) return requestApprovals(run, pendingApprovals);

  for (const batch of groupIntoBatches(plan.filter((item) => item.type === "authorized"))) {
    const terminalEvent = await executeBatch(run, registry, batch);
    if (terminalEvent || abortController.getReason() || batch.some(({ call }) => !call.answer)) return terminalEvent;
  }
}

function addsToCallCount({ state }: ActiveRun, item: AuthorizationResult): boolean {
  return item.type === "withheld" ? item.event.status === "skipped" : !state.countedCallKeys.has(item.call.key);
}

/** Adjacent reads share a batch. Each write has its own, so that later calls observe its effect. */
function groupIntoBatches(calls: AuthorizedCall[]): AuthorizedCall[][] {
  const batches: AuthorizedCall[][] = [];
  for (const call of calls) {
    const batch = batches.at(-1);
    const areReads = batch && isConcurrentRead(batch[0]) && isConcurrentRead(call);
    if (areReads && batch.length < MAX_CONCURRENT_READS) batch.push(call);
    else batches.push([call]);
  }
  return batches;
}

async function executeBatch(
  run: ActiveRun,
  registry: ToolRegistry,
  batch: AuthorizedCall[],
): Promise<TerminalEvent | undefined> {
  const results = await Promise.all(batch.map(({ call }) => executeToolCall(run, registry, call)));
  if (run.abortController.getReason()) return;
  const outages = new Map(results.filter((outage) => outage !== undefined).map((outage) => [outage.server, outage]));
  const terminalEvent = handleOutages(run, registry, [...outages.values()]);
  if (terminalEvent) return terminalEvent;
  for (const { call, toolCall } of batch) {
    const outage = call.answer ? undefined : outages.get(toolCall.server);
    if (!outage) continue;
    run.writer.record(createWithheldEvent(call, toolCall, "error", `Not sent; the server is down: ${outage.message}`));
  }
}

/** The approvals and `run.parked` share one append, so no decision can arrive while the turn still holds the run. */
function requestApprovals({ turn, state, writer }: ActiveRun, approvals: PendingApproval[]): TerminalEvent {
  if (turn.spec.request.on_approval === "fail") {
    for (const { call, toolCall, reason } of approvals) {
      writer.record(createWithheldEvent(call, toolCall, "denied", reason));
    }
    const causes = new Set(approvals.map(({ reason, remedy }) => `${reason} ${remedy}`));
    return createFailedEvent("approval_required", [...causes].join(" "));
  }
  for (const { call, toolCall, reason, destination } of approvals) {
    const { id: session, unconfirmedReset } = state.sessions.get(toolCall.server) ?? {};
    const session_reset = unconfirmedReset && true;
    const id = `apr_${randomBytes(12).toString("hex")}`;
    writer.record({
      type: "approval.asked",
      at: getTimestamp(),
      call: call.key,
      id,
      ...toolCall,
      reason,
      destination,
      session,
      session_reset,
    });
  }
  return createParkedEvent("approval");
}

const isConcurrentRead = (call?: AuthorizedCall): boolean => call?.toolCall.kind === "read" && !call.tool.sequential;
