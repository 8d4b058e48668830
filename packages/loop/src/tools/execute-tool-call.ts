import {
  createTextOutput,
  type EventOf,
  formatLossMarker,
  getTimestamp,
  LOSS_MARKER,
  type ToolResult,
} from "@errand/protocol";
import { type ActiveRun, recordWarning } from "../active-run.ts";
import { MAX_RESULT_CHARS } from "../context/fit-context.ts";
import { getOutputLength, renderToolResult } from "../context/render-result.ts";
import { truncateMiddle } from "../context/truncate-middle.ts";
import type { Call } from "../state/run-state.ts";
import { type AuthorizedCall, authorizeToolCall } from "./authorize-tool-call.ts";
import { recordSessionReset, recordSessionResets } from "./record-session-resets.ts";
import type { Outage } from "./server-outages.ts";
import type { ToolRegistry } from "./tool-registry.ts";

/** Limits in characters, for rendered results and, separately, for raw output. */
const MAX_STORED_PER_CALL = 1_200_000;
const MAX_STORED_PER_RUN = 4_000_000;

/** Matches, in a call's arguments, the name of a JSON file or a path to any file. */
const FILE_ARGUMENT = /\.(?:geo)?json|(?:path|file|file_?name)":"[^"]*\.\w+"/i;

const INTERRUPTED_TEXT = "Not sent: the run was interrupted first.";
const INTERRUPTED_RESULT: ToolResult = {
  status: "error",
  text: INTERRUPTED_TEXT,
  output: createTextOutput(INTERRUPTED_TEXT),
};

/**
 * Takes one call from policy to result: authorize, connect, recheck, store the start, send, record the result.
 * Returns an outage if the server is unreachable. A call that is left unanswered, because it needs approval or the
 * turn was aborted, is a read or was not sent, and can be executed again.
 */
export async function executeToolCall(run: ActiveRun, registry: ToolRegistry, call: Call): Promise<Outage | undefined> {
  const { turn, abortController, writer } = run;
  const authorized = await authorizeToolCall(run, registry, call);
  if (authorized.type === "withheld") writer.record(authorized.event);
  if (authorized.type !== "authorized" || abortController.getReason()) return;

  const { tool, toolCall } = authorized;
  const isWrite = toolCall.kind === "write";
  const use = { tool, arguments: toolCall.arguments };
  const connection = await turn.toolProvider.connect(use, toolCall.kind, abortController.signal);
  recordSessionResets(run);
  // Connecting can replace the session, can take long enough for the policy to change, or can fail because it has.
  if ((isWrite || call.approval || !connection.ready) && !(await isStillAuthorized(run, registry, authorized))) return;
  if (!connection.ready) return { server: tool.server, message: connection.reason, retryable: true };
  if (abortController.getReason()) return;

  const appendResult = await writer.commit({
    type: "tool.started",
    at: getTimestamp(),
    call: call.key,
    ...toolCall,
    session: connection.sessionId,
    repeatable: (isWrite && tool.repeatable) || undefined,
  });
  if (appendResult !== "stored") return;

  const startedAt = performance.now();
  const result = abortController.signal.aborted
    ? INTERRUPTED_RESULT
    : await (isWrite ? turn.runWrite(connection.send) : connection.send(abortController.signal));
  if (result.sessionLost && connection.sessionId) {
    recordSessionReset(run, tool.server, connection.sessionId, call.key);
    return;
  }
  // A read that was aborted by a shutdown or a lost lease stays open, so the next turn repeats it.
  const isAbortedRead = !isWrite && result.status !== "ok" && abortController.signal.aborted;
  const abortReason = abortController.getReason();
  if (isAbortedRead && (abortReason === "shutdown" || abortReason === "superseded")) return;

  recordResult(run, registry, authorized, result, Math.round(performance.now() - startedAt));
  if (result.unreachable) return { server: tool.server, message: result.text, retryable: true };
}

async function isStillAuthorized(run: ActiveRun, registry: ToolRegistry, earlier: AuthorizedCall): Promise<boolean> {
  const current = await authorizeToolCall(run, registry, earlier.call);
  if (current.type !== "authorized") return false;
  return current.toolCall.kind === earlier.toolCall.kind && current.destination === earlier.destination;
}

/** Records the raw output or, if that exceeds a storage limit, its rendered text, truncated where necessary. */
function recordResult(
  run: ActiveRun,
  registry: ToolRegistry,
  { call, toolCall }: AuthorizedCall,
  result: ToolResult,
  durationMs: number,
): void {
  const { state, writer } = run;
  const event: EventOf<"tool.ended"> = {
    type: "tool.ended",
    at: getTimestamp(),
    call: call.key,
    status: result.status === "unknown" && toolCall.kind === "read" ? "error" : result.status,
    output: result.output,
    // To copy a file, or to quote it in an edit, the model needs its exact text.
    compact_json: !(registry.canWrite && FILE_ARGUMENT.test(call.signature)),
    duration_ms: durationMs,
  };
  const getLimit = (used: number) =>
    Math.max(MAX_RESULT_CHARS, Math.min(MAX_STORED_PER_CALL, MAX_STORED_PER_RUN - used));
  const maxTextLength = getLimit(state.renderedLength);
  let text = renderToolResult(event, () => result.text);
  const placeholders = [...(event.output.placeholders ?? [])];
  const isTruncatedByProvider = placeholders.includes("truncation");
  if (text.length > maxTextLength || isTruncatedByProvider) {
    const message = `A result of ${toolCall.server}.${toolCall.tool} exceeded the storage limit, and its middle was dropped.`;
    recordWarning(run, { code: "result_truncated", message });
  }
  if (text.length > maxTextLength || getOutputLength(event.output) > getLimit(state.rawLength)) {
    if (text.length > maxTextLength) {
      if (!isTruncatedByProvider) placeholders.push("truncation");
      text = truncateMiddle(text, maxTextLength, (from, count) =>
        formatLossMarker(isTruncatedByProvider ? countOriginalChars(text.slice(from, from + count)) : count),
      );
    }
    event.output = { ...createTextOutput(text), ...(placeholders.length > 0 && { placeholders }) };
    event.compact_json = false;
  }
  writer.recordResult(event, text);
}

/** The length of `text` before the provider replaced a part of it with a loss marker and two line breaks. */
function countOriginalChars(text: string): number {
  const match = LOSS_MARKER.exec(text);
  return match ? text.length - (match[0].length + 2) + Number(match[1]) : text.length;
}
