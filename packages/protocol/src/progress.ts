import { createTextOutput, type EventOf, type InputSplit, type RunEvent, type Warning } from "./events.ts";
import { CostSource, NO_TOKENS, type Tokens, toUsd } from "./money.ts";
import type { FinishedCall, RunReport } from "./run.ts";

/** The state folded from a journal, excluding the transcript. */
export interface Progress {
  /** Model replies so far. */
  stepCount: number;
  tokens: Tokens;
  split: InputSplit;
  /** The sum of the costs that are known. */
  costNanos: number;
  /** The least certain source among the calls; null until a call has replied or been charged. */
  costSource: CostSource | null;
  model: string | null;
  openModelCall: EventOf<"model.started"> | null;
  openToolCalls: Map<string, EventOf<"tool.started">>;
  toolCalls: Map<string, FinishedCall>;
  pendingApprovals: Map<string, EventOf<"approval.asked">>;
  warnings: Warning[];
  /** Active time in the turns before the latest. */
  earlierActiveMs: number;
  turnStartedAt: string | null;
  lastActiveAt: string | null;
  startedAt: string | null;
  endedEvent: EventOf<"run.ended"> | null;
}

export function foldProgress(events: readonly RunEvent[]): Progress {
  const progress: Progress = {
    stepCount: 0,
    tokens: { ...NO_TOKENS },
    split: { prompt: 0, tool_definitions: 0, results: 0 },
    costNanos: 0,
    costSource: null,
    model: null,
    openModelCall: null,
    openToolCalls: new Map(),
    toolCalls: new Map(),
    pendingApprovals: new Map(),
    warnings: [],
    earlierActiveMs: 0,
    turnStartedAt: null,
    lastActiveAt: null,
    startedAt: null,
    endedEvent: null,
  };
  for (const event of events) applyEvent(progress, event);
  return progress;
}

export function applyEvent(progress: Progress, event: RunEvent): void {
  switch (event.type) {
    case "turn.started":
      if (progress.turnStartedAt && progress.lastActiveAt) {
        progress.earlierActiveMs += Date.parse(progress.lastActiveAt) - Date.parse(progress.turnStartedAt);
      }
      progress.turnStartedAt = event.at;
      progress.startedAt ??= event.at;
      break;
    case "model.started":
      progress.openModelCall = event;
      break;
    case "model.replied":
      progress.stepCount += 1;
      progress.model = event.model;
      finishModelCall(progress, event);
      break;
    case "model.failed":
      finishModelCall(progress, event);
      break;
    case "approval.asked":
      progress.pendingApprovals.set(event.id, event);
      break;
    case "approval.decided":
      // Decided while the run is parked, so it does not add to the active time.
      progress.pendingApprovals.delete(event.id);
      return;
    case "tool.started":
      progress.openToolCalls.set(event.call, event);
      break;
    case "tool.ended": {
      const startedEvent = progress.openToolCalls.get(event.call);
      progress.openToolCalls.delete(event.call);
      if (startedEvent) finishToolCall(progress, startedEvent, event.status, event.duration_ms);
      break;
    }
    case "tool.withheld":
      finishToolCall(progress, event, event.status, 0);
      break;
    case "session.reset":
      if (event.call) progress.openToolCalls.delete(event.call);
      break;
    case "run.warned":
      addWarning(progress, event);
      break;
    case "run.ended":
      progress.endedEvent = event;
      progress.pendingApprovals.clear();
      break;
  }
  progress.lastActiveAt = event.at;
}

function finishModelCall(progress: Progress, { type, usage, cost }: EventOf<"model.replied" | "model.failed">): void {
  const split = progress.openModelCall?.split;
  progress.openModelCall = null;
  progress.tokens.input_tokens += usage.input_tokens;
  progress.tokens.cached_input_tokens += usage.cached_input_tokens;
  progress.tokens.output_tokens += usage.output_tokens;
  progress.tokens.reasoning_tokens += usage.reasoning_tokens;
  progress.costNanos += cost.nanos ?? 0;
  if (split) addSplit(progress.split, split, usage.input_tokens);

  // A failed call with zero cost does not affect `costSource`.
  if (type === "model.failed" && cost.nanos === 0) return;
  const getUncertaintyRank = (source: CostSource | null) => (source ? CostSource.options.indexOf(source) : -1);
  if (getUncertaintyRank(cost.source) > getUncertaintyRank(progress.costSource)) progress.costSource = cost.source;
}

/** Adds `estimate` to `total`, scaled so that its parts sum to `inputTokenCount`. */
function addSplit(total: InputSplit, estimate: InputSplit, inputTokenCount: number): void {
  const scale = inputTokenCount / (estimate.prompt + estimate.tool_definitions + estimate.results || 1);
  const definitionTokens = Math.floor(estimate.tool_definitions * scale);
  const resultTokens = Math.floor(estimate.results * scale);
  total.tool_definitions += definitionTokens;
  total.results += resultTokens;
  total.prompt += inputTokenCount - definitionTokens - resultTokens;
}

function finishToolCall(
  progress: Progress,
  { call, server, tool, kind, arguments: args }: EventOf<"tool.started" | "tool.withheld">,
  status: FinishedCall["status"],
  duration_ms: number,
): void {
  progress.toolCalls.set(call, { server, tool, kind, arguments: args, status, duration_ms });
  if (status !== "unknown") return;
  addWarning(progress, {
    code: "write_outcome_unknown",
    message: `${server}.${tool} may or may not have taken effect. It was not sent again; check ${server} before repeating it.`,
  });
}

function addWarning({ warnings }: Progress, { code, message }: Warning): void {
  if (!warnings.some((warning) => warning.code === code && warning.message === message))
    warnings.push({ code, message });
}

export const UNKNOWN_WRITE_RESULT =
  "The outcome of this write is unknown: it may have taken effect, or may yet. Do not send it again. Check by reading.";

/**
 * Returns the events that end the model call and the writes that an earlier turn left unfinished. An unfinished read
 * needs no event, because it is retried.
 */
export function createRecoveryEvents(progress: Progress, at: string): RunEvent[] {
  const events: RunEvent[] = [];
  if (progress.openModelCall) {
    const { model, estimate } = progress.openModelCall;
    const error = { kind: "lost", message: "The worker stopped before the reply was stored." } as const;
    events.push({ type: "model.failed", at, model, ...estimate, duration_ms: 0, error });
  }
  for (const { call, kind } of progress.openToolCalls.values()) {
    if (kind === "read") continue;
    const output = createTextOutput(UNKNOWN_WRITE_RESULT);
    events.push({ type: "tool.ended", at, call, status: "unknown", output, duration_ms: 0 });
  }
  return events;
}

/** What a pending approval depends on besides the journal. */
export interface WaitState {
  approvalTimeoutMs: number;
  /** Whether a live worker holds the run's MCP sessions. */
  areSessionsHeld: boolean;
}

export const isSessionReset = (approval: EventOf<"approval.asked">, areSessionsHeld: boolean): boolean =>
  approval.session_reset === true || (approval.session !== undefined && !areSessionsHeld);

/** The finished calls, in the order in which the model made them. */
export const listToolCalls = ({ toolCalls }: Progress): FinishedCall[] =>
  [...toolCalls].sort(([a], [b]) => compareCalls(a, b)).map(([, call]) => call);

export function createRunReport(
  progress: Progress,
  requestedModel: string,
  { approvalTimeoutMs, areSessionsHeld }: WaitState = { approvalTimeoutMs: 0, areSessionsHeld: true },
): RunReport {
  // If only some calls are priced, their sum is reported as an estimate, so that it matches the ledger.
  const source =
    progress.costSource === "unknown" && progress.costNanos > 0 ? "estimated" : (progress.costSource ?? "reported");
  return {
    output: progress.endedEvent?.output ?? null,
    error: progress.endedEvent?.error ?? null,
    tool_calls: listToolCalls(progress),
    approvals: Array.from(progress.pendingApprovals.values(), (approval) => {
      const { id, server, tool, kind, arguments: args, reason } = approval;
      const expires_at = new Date(Date.parse(approval.at) + approvalTimeoutMs).toISOString();
      return {
        id,
        server,
        tool,
        kind,
        arguments: args,
        reason,
        expires_at,
        session_reset: isSessionReset(approval, areSessionsHeld),
      };
    }),
    warnings: progress.warnings,
    usage: { steps: progress.stepCount, ...progress.tokens, input_split: progress.split },
    cost: { usd: source === "unknown" ? null : toUsd(progress.costNanos), source },
    model: progress.model ?? requestedModel,
    started_at: progress.startedAt,
    finished_at: progress.endedEvent?.at ?? null,
  };
}

/** Orders STEP.INDEX call keys by step, then by index. */
function compareCalls(a: string, b: string): number {
  const getCallIndex = (call: string) => Number(call.slice(call.indexOf(".") + 1));
  return Number.parseInt(a, 10) - Number.parseInt(b, 10) || getCallIndex(a) - getCallIndex(b);
}
