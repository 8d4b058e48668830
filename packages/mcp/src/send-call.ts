import { setTimeout as sleep, setImmediate as yieldToEventLoop } from "node:timers/promises";
import {
  canRetry,
  getRetryDelayMs,
  type PlaceholderKind,
  RETRY_POLICIES,
  type RetryPolicy,
  type ToolKind,
  type ToolResult,
  type ToolUse,
} from "@errand/protocol";
import { type McpServerError, toMcpServerError } from "./errors.ts";
import type { ServerClient, SessionRequest } from "./pool/server-client.ts";
import { createTextResult, toToolResult } from "./results/to-tool-result.ts";

/** Such a result is compacted and stored in a later iteration of the event loop than the one that rendered it. */
const MIN_LARGE_RESULT_CHARS = 256_000;

export interface PreparedCall extends Pick<SessionRequest, "run" | "sessionId"> {
  client: ServerClient;
  use: ToolUse;
  kind: ToolKind;
  timeoutMs: number;
}

/** Sends one call, and retries only when that cannot execute a write twice or lose session state. Never rejects. */
export async function sendCall(call: PreparedCall, signal: AbortSignal): Promise<ToolResult> {
  const retryCounts = { expiredSession: 0, transient: 0 };
  for (;;) {
    try {
      return await attemptCall(call, signal);
    } catch (error) {
      const serverError = toMcpServerError(error);
      const policy = selectRetryPolicy(serverError, call.kind);
      if (policy && call.client.hasLostSession(call)) return createSessionLostResult(serverError, call);
      const retryCount = retryCounts[serverError.kind === "session_expired" ? "expiredSession" : "transient"]++;
      if (!policy || !canRetry(policy, retryCount)) return createFailureResult(serverError, call);
      const delayMs = getRetryDelayMs(policy, retryCount);
      if (delayMs > 0) await sleep(delayMs, undefined, { signal }).catch(() => {});
      if (signal.aborted) return createFailureResult(serverError, call);
    }
  }
}

async function attemptCall({ client, run, sessionId, use, kind, timeoutMs }: PreparedCall, signal: AbortSignal) {
  // A read that is about to be retried leaves no state that the run relies on.
  const mayHaveChangedState = (error: McpServerError) =>
    error.kind === "rejected" || (error.traits.mayHaveExecuted === true && !selectRetryPolicy(error, kind));
  const rawResult = await client.useSession(
    { run, sessionId, mayHaveChangedState },
    (session) => session.callTool(use, timeoutMs, signal),
    signal,
  );
  client.lastResponseAt = performance.now();
  const result = toToolResult(rawResult, { kind, use, preset: client.preset, redact: client.redactor.redact });
  // The SDK's request tables retain `rawResult` until a major GC, so each minor GC would copy its content.
  rawResult.content = rawResult.structuredContent = undefined;
  if (result.text.length >= MIN_LARGE_RESULT_CHARS) await yieldToEventLoop();
  return result;
}

function selectRetryPolicy(error: McpServerError, kind: ToolKind): RetryPolicy | undefined {
  // The server did not execute the call, so even a write is safe to send in a new session.
  if (error.kind === "session_expired") {
    return kind === "read" ? RETRY_POLICIES.readOnExpiredSession : RETRY_POLICIES.writeOnExpiredSession;
  }
  if (kind === "write" || !error.traits.retryable) return undefined;
  return error.kind === "rate_limited" ? RETRY_POLICIES.toolReadOnBusyServer : RETRY_POLICIES.toolRead;
}

function createSessionLostResult(error: McpServerError, { client, use }: PreparedCall): ToolResult {
  const text = `The call was not carried out, because the session with "${use.tool.server}" has ended and its state is lost. ${client.formatError(error)}`;
  return { ...createTextResult("error", text), sessionLost: true };
}

function createFailureResult(error: McpServerError, { client, kind }: PreparedCall): ToolResult {
  const reason = client.formatError(error);
  const hasRedaction = error.hasRedaction || client.redactor.redact(error.message) !== error.message;
  const placeholders: PlaceholderKind[] = hasRedaction ? ["redaction"] : [];
  const notExecutedText = `The call was not carried out. ${reason}`;
  if (error.kind === "unreachable") {
    // Makes the next listing query the server instead of the cache.
    client.lastResponseAt = Number.NEGATIVE_INFINITY;
    return { ...createTextResult("error", notExecutedText, placeholders), unreachable: true };
  }
  if (kind === "read" || error.kind === "rejected") return createTextResult("error", reason, placeholders);
  return error.traits.mayHaveExecuted
    ? createTextResult("unknown", reason, placeholders)
    : createTextResult("error", notExecutedText, placeholders);
}
