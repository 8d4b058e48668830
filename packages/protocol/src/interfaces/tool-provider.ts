import type { ToolOutput } from "../content.ts";
import type { Warning } from "../events.ts";
import type { ApprovalMode, ToolKind } from "../tool-policy.ts";

/** Immutable, and the same object across runs, so values derived from it are cached by identity. */
export interface Tool {
  server: string;
  name: string;
  description: string;
  /** The server's unmodified schema, against which arguments are validated. */
  inputSchema: Record<string, unknown>;
  /** A preset's shorter schema, sent to the model instead of `inputSchema`. */
  shownSchema?: Record<string, unknown>;
  kind: ToolKind;
  /** Set by a preset: true to load the tool eagerly, false to defer it to `find_tools`. If unset, the loop decides. */
  core?: boolean;
  /** The server's `idempotentHint`: repeating a call has no further effect. */
  idempotent?: boolean;
  /** From the tool's settings or a preset: an identical write may be sent again. If unset, `idempotent` decides. */
  repeatable?: boolean;
  /** Set by a preset if even a read changes the session's state, so that calls must run in order, one at a time. */
  sequential?: true;
}

/** The same object across runs for as long as the server's tools and their settings stay the same. */
export interface ServerTools {
  server: string;
  /** Enabled tools only. */
  tools: readonly Tool[];
  /** A preset's notes on operating this server, for the system prompt. */
  notes?: string;
  warnings: readonly Warning[];
}

export interface ToolListing {
  available: readonly ServerTools[];
  /** `retryable` is false if a retry cannot succeed, as when a sign-in is required. */
  unavailable: readonly { server: string; message: string; retryable: boolean; needsSignIn?: true }[];
}

export interface ToolUse {
  tool: Tool;
  arguments: Record<string, unknown>;
}

export type PolicyDecision =
  /** `setting` names the setting that controls `approval`. `destination` identifies the server and the account. */
  | { allowed: true; kind: ToolKind; approval: ApprovalMode; setting: string; destination?: string }
  /** `denied` by policy, or an `error` in the call that the model can correct. */
  | { allowed: false; status: "denied" | "error"; reason: string };

export interface ToolResult {
  /** `unknown` is a write that was sent and received no response. */
  status: "ok" | "error" | "unknown";
  /** The unrendered result, with the connection's secrets redacted. */
  output: ToolOutput;
  /** Equal to `renderToolOutput(output)`, so that the caller need not render it again. Never empty. */
  text: string;
  /** With `error`: the call never reached the server, which has become unavailable since it was listed. */
  unreachable?: true;
  /** With `error`: the call was not executed, because the session that `connect` returned has ended. */
  sessionLost?: true;
}

export type ToolConnection =
  /**
   * `send` never rejects. It retries a read internally, and sends a write at most once. `sessionId` is set if the run
   * has a session of its own, and `send` then uses no other.
   */
  | { ready: true; sessionId?: string; send(signal: AbortSignal): Promise<ToolResult> }
  | { ready: false; reason: string };

/** One turn's access to its servers. No method rejects. */
export interface ToolProvider {
  listTools(signal: AbortSignal): Promise<ToolListing>;
  /** Evaluates the current policy. `wasShown` tests `pattern` against this run's prompt and tool results. */
  checkPolicy(use: ToolUse, wasShown: (pattern: RegExp) => boolean): Promise<PolicyDecision>;
  /** Connects and refreshes tokens, so that as little as possible can fail after `tool.started` is stored. */
  connect(use: ToolUse, kind: ToolKind, signal: AbortSignal): Promise<ToolConnection>;
  /** The globally unique id of the run's own open session with `server`. Undefined if it has none. */
  getSessionId(server: string): string | undefined;
}
