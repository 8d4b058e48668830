import { z } from "zod";
import { AssistantMessage } from "./assistant-message.ts";
import { ToolOutput } from "./content.ts";
import { Cost, Tokens } from "./money.ts";
import { ToolKind } from "./tool-policy.ts";

export const Time = z.iso.datetime();

export const RunErrorCode = z.enum([
  "max_steps",
  "max_tool_calls",
  "timeout",
  "budget_exceeded",
  "model_error",
  "model_unpriced",
  "empty_reply",
  "repeated_call",
  "invalid_tool_calls",
  "context_exceeded",
  "invalid_output",
  "required_tool_missing",
  "unknown_tool",
  "server_unavailable",
  "agent_not_found",
  "approval_required",
  "approval_expired",
  "expired",
  "write_failed",
  "write_outcome_unknown",
  "worker_lost",
  "internal_error",
]);
export type RunErrorCode = z.infer<typeof RunErrorCode>;

export const RunError = z.object({ code: RunErrorCode, message: z.string() });
export type RunError = z.infer<typeof RunError>;

export const Warning = z.object({ code: z.string(), message: z.string() });
export type Warning = z.infer<typeof Warning>;

export const FinalStatus = z.enum(["succeeded", "declined", "failed", "cancelled"]);
export type FinalStatus = z.infer<typeof FinalStatus>;

export const Outcome = z.object({ status: FinalStatus, output: z.unknown(), error: RunError.nullable() });
export type Outcome = z.infer<typeof Outcome>;

export const createFailedOutcome = (code: RunErrorCode, message: string): Outcome => ({
  status: "failed",
  output: null,
  error: { code, message },
});
export const CANCELLED_OUTCOME: Outcome = { status: "cancelled", output: null, error: null };

export const ToolCall = z.object({
  server: z.string(),
  tool: z.string(),
  kind: ToolKind,
  arguments: z.record(z.string(), z.unknown()),
});
export type ToolCall = z.infer<typeof ToolCall>;

/** Input tokens by origin. */
export const InputSplit = z.object({ prompt: z.int(), tool_definitions: z.int(), results: z.int() });
export type InputSplit = z.infer<typeof InputSplit>;

/** Identifies a tool call as STEP.INDEX, because a model's own call ids can be empty or repeat. */
const call = z.string();
const modelCallFields = {
  model: z.string(),
  usage: Tokens,
  cost: Cost,
  duration_ms: z.number(),
  provider: z.string().optional(),
  generation_id: z.string().optional(),
};

const defineEvent = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), at: Time, ...shape });

export const ModelStarted = defineEvent("model.started", {
  model: z.string(),
  // The budget must cover it, and it is charged if the reply is lost.
  estimate: z.object({ usage: Tokens, cost: Cost }),
  // The call's maximum cost at the model's price, which the budget's reservation is based on.
  max_nanos: z.int().optional(),
  split: InputSplit,
  // The hashes of the servers' stored tool lists. Omitted while they equal those of the previous model call.
  tool_lists: z.array(z.string()).optional(),
});

export const ModelReplied = defineEvent("model.replied", {
  ...modelCallFields,
  message: AssistantMessage,
  // By call index: the write tool that a call resolved to. A later turn may no longer list it.
  write_targets: z.record(z.string(), ToolCall.pick({ server: true, tool: true })).optional(),
  finish_reason: z.string().nullable(),
  // The cost of `usage` at the model's price. Set only if the gateway charged more.
  priced_nanos: z.int().optional(),
});

export const ToolEnded = defineEvent("tool.ended", {
  call,
  status: z.enum(["ok", "error", "unknown"]),
  output: ToolOutput,
  // Whether the model is shown JSON in `output` in compact form.
  compact_json: z.boolean().optional(),
  duration_ms: z.number(),
});

export const ApprovalAsked = defineEvent("approval.asked", {
  call,
  id: z.string(),
  ...ToolCall.shape,
  reason: z.string(),
  // Identifies the server and the account that the call would reach. The approval covers no other.
  destination: z.string().optional(),
  // The run's MCP session with that server, if it has used one.
  session: z.string().optional(),
  // The session in which the model planned the call has already ended.
  session_reset: z.boolean().optional(),
});

/** The events that the API returns exactly as they are stored. */
export const COMMON_EVENTS = [
  defineEvent("turn.started", { turn: z.int(), attempt: z.int() }),
  // The user message is the request's prompt, which is in the run's spec.
  defineEvent("prompt.set", { system: z.string(), tools: z.array(z.string()), deferred_tools: z.int() }),
  defineEvent("model.failed", {
    ...modelCallFields,
    error: z.object({
      // transient: retryable. rejected: this request always fails. context: it exceeds the context window.
      // account: the API key or its credit. lost: Errand aborted the call or did not store its reply.
      // model_access: the account cannot afford or use this model for this request, but other requests may succeed.
      kind: z.enum(["transient", "rejected", "context", "account", "model_access", "lost"]),
      message: z.string(),
      status: z.int().optional(),
      retry_after_ms: z.number().optional(),
    }),
  }),
  defineEvent("model.nudged", { reason: z.string(), text: z.string() }),
  defineEvent("reply.repaired", { call: call.optional(), repair: z.string(), detail: z.string() }),
  defineEvent("approval.decided", {
    id: z.string(),
    decision: z.enum(["approve", "deny"]),
    reason: z.string().optional(),
    by: z.string(),
    // Whether the approver was told that the session had ended.
    session_reset: z.boolean().optional(),
  }),
  // `repeatable`: the tool's settings allow identical writes.
  defineEvent("tool.started", {
    call,
    ...ToolCall.shape,
    session: z.string().optional(),
    repeatable: z.boolean().optional(),
  }),
  // A session that the run had used has ended. `call` was started in it but not executed, and is unanswered again.
  defineEvent("session.reset", { server: z.string(), session: z.string(), call: call.optional() }),
  // A call to a server's tool that was never sent.
  defineEvent("tool.withheld", {
    call,
    ...ToolCall.shape,
    status: z.enum(["error", "denied", "skipped"]),
    result: z.string(),
  }),
  // A call to a built-in tool, or to a name that matches no tool.
  defineEvent("call.answered", {
    call,
    name: z.string(),
    status: z.enum(["ok", "error"]),
    result: z.string(),
    added_tools: z.array(z.string()).optional(),
  }),
  // Later requests include only `chars` characters of each of these results. `read_result` returns the rest.
  defineEvent("results.clipped", { clips: z.array(z.object({ call, chars: z.int() })) }),
  defineEvent("run.warned", Warning.shape),
  defineEvent("run.parked", {
    reason: z.enum(["approval", "retry", "budget", "gateway_paused", "shutdown"]),
    // With `gateway_paused`: the model that the pause covers. Without it, the pause covers the account.
    model: z.string().optional(),
    message: z.string().optional(),
    delay_ms: z.number().optional(),
  }),
  defineEvent("run.ended", Outcome.shape),
] as const;

/** An event as the journal stores it. */
export const RunEvent = z.discriminatedUnion("type", [
  ...COMMON_EVENTS,
  ApprovalAsked,
  ModelStarted,
  ModelReplied,
  ToolEnded,
]);
export type RunEvent = z.infer<typeof RunEvent>;
export type EventOf<Type extends RunEvent["type"]> = Extract<RunEvent, { type: Type }>;

export const createTextOutput = (text: string): ToolOutput => ({ parts: [{ type: "text", text }] });

const lastTimestamp = { ms: 0, text: "" };

/** The current time in ISO format. Cached, because a busy worker creates many events in one millisecond. */
export function getTimestamp(): string {
  const ms = Date.now();
  if (ms !== lastTimestamp.ms) Object.assign(lastTimestamp, { ms, text: new Date(ms).toISOString() });
  return lastTimestamp.text;
}
