import { z } from "zod";
import { Limits } from "./config.ts";
import { FinalStatus, InputSplit, RunError, Time, ToolCall, Warning } from "./events.ts";
import { CostSource, Tokens } from "./money.ts";
import { RunRequest } from "./request.ts";

export const RunStatus = z.enum(["queued", "running", "waiting", ...FinalStatus.options]);
export type RunStatus = z.infer<typeof RunStatus>;

export const hasEnded = (status: RunStatus): status is FinalStatus =>
  status !== "queued" && status !== "running" && status !== "waiting";

export const FinishedCall = ToolCall.extend({
  status: z.enum(["ok", "error", "denied", "skipped", "unknown"]),
  duration_ms: z.number(),
});
export type FinishedCall = z.infer<typeof FinishedCall>;

export const Approval = ToolCall.extend({
  id: z.string(),
  reason: z.string(),
  expires_at: Time.describe("Without a decision by then, the run fails"),
  session_reset: z
    .boolean()
    .describe("The run's MCP session with this server has ended, so the call would be sent in a new one"),
});
export type Approval = z.infer<typeof Approval>;

export const WebhookAttempt = z.object({
  id: z.string().describe("The webhook-id header"),
  type: z.string(),
  at: Time,
  status_code: z.int().nullable(),
  error: z.string().nullable(),
  duration_ms: z.number(),
});
export type WebhookAttempt = z.infer<typeof WebhookAttempt>;

export const WebhookState = z.object({
  status: z.enum(["pending", "delivered", "failed"]).describe("Delivery status of the latest message"),
  attempts: z.int().describe("Delivery attempts of the latest message"),
  next_attempt_at: Time.nullable(),
  history: z.array(WebhookAttempt).describe("Delivery attempts of all messages, oldest first"),
});
export type WebhookState = z.infer<typeof WebhookState>;

/** The fields of a run that are derived from its journal. */
export const RunReport = z.object({
  output: z.unknown().describe("Text, or JSON that matches output_schema; for a declined run, the model's reason"),
  error: RunError.nullable(),
  tool_calls: z.array(FinishedCall),
  approvals: z.array(Approval).describe("Pending approvals"),
  warnings: z.array(Warning),
  usage: z.object({ steps: z.int(), ...Tokens.shape, input_split: InputSplit }),
  cost: z.object({ usd: z.number().nullable(), source: CostSource }),
  model: z.string().describe("The model that replied last"),
  started_at: Time.nullable(),
  finished_at: Time.nullable(),
});
export type RunReport = z.infer<typeof RunReport>;

export const Run = z.object({
  id: z.string(),
  status: RunStatus,
  ...RunReport.shape,
  webhook: WebhookState.nullable(),
  request: RunRequest,
  agent: z.string(),
  key: z.string(),
  customer: z.string().nullable(),
  limits: Limits,
  metadata: z.record(z.string(), z.unknown()),
  retry_of: z.string().nullable(),
  retried_by: z.string().nullable().describe("The latest retry of this run"),
  cancel_requested: z.boolean(),
  created_at: Time,
});
export type Run = z.infer<typeof Run>;

/** The warning code of a run that stays queued because the gateway is paused. */
export const GATEWAY_PAUSED = "gateway_paused";

export const WebhookMessage = z.object({
  type: z.enum(["run.succeeded", "run.declined", "run.failed", "run.cancelled", "run.waiting"]),
  timestamp: Time,
  data: Run,
});
export type WebhookMessage = z.infer<typeof WebhookMessage>;
