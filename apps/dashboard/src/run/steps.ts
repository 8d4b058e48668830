import type { FinishedCall, JournalEntry, PublicEventOf, ToolKind } from "@errand/protocol";

interface StepPosition {
  /** Sequence number of the step's first event. */
  seq: number;
  at: string;
  /** Active time since the first step. Excludes parked time, which would dominate the timeline's scale. */
  offsetMs: number;
}

export interface ModelStep extends StepPosition {
  type: "model";
  started: PublicEventOf<"model.started">;
  ended?: PublicEventOf<"model.replied" | "model.failed">;
  isRetry: boolean;
  repairs: PublicEventOf<"reply.repaired">[];
}

export interface CallStep extends StepPosition {
  type: "call";
  name: string;
  /** Undefined for a call that Errand handled without an MCP server (`call.answered`). */
  kind?: ToolKind;
  arguments?: unknown;
  status: FinishedCall["status"] | "waiting" | "queued" | "running" | "cancelled";
  result?: string;
  durationMs?: number;
  /** Number of times the call was sent. Only read calls are resent. */
  sendCount: number;
  decision?: PublicEventOf<"approval.decided">;
  repairs: PublicEventOf<"reply.repaired">[];
}

export interface NoticeStep extends StepPosition {
  type: "notice";
  event: PublicEventOf<
    "model.nudged" | "run.warned" | "run.parked" | "results.clipped" | "turn.started" | "session.reset"
  >;
}

export type Step = ModelStep | CallStep | NoticeStep;

/** Groups journal `entries` into one step per model call, tool call or notice. */
export function buildSteps(entries: readonly JournalEntry[]): { steps: Step[]; activeMs: number } {
  const steps: Step[] = [];
  const stepsByCallKey = new Map<string, CallStep>();
  const stepsByApprovalId = new Map<string, CallStep>();
  const repairs = new Map<string, PublicEventOf<"reply.repaired">[]>();
  const argumentsByCallKey = new Map<string, string>();
  let modelStep: ModelStep | undefined;
  let replyCount = 0;
  let activeMs = 0;
  let previousEvent: JournalEntry | undefined;

  function getRepairs(call: string) {
    if (!repairs.has(call)) repairs.set(call, []);
    return repairs.get(call) ?? [];
  }

  function getOrCreateCallStep(call: string, name: string, position: StepPosition): CallStep {
    const existingStep = stepsByCallKey.get(call);
    if (existingStep) return existingStep;
    const step: CallStep = {
      type: "call",
      ...position,
      name,
      status: "queued",
      sendCount: 0,
      repairs: getRepairs(call),
    };
    stepsByCallKey.set(call, step);
    steps.push(step);
    return step;
  }

  for (const event of entries) {
    const wasIdle = steps.length === 0 || event.type === "turn.started" || previousEvent?.type === "run.parked";
    if (previousEvent && !wasIdle && event.type !== "approval.decided") {
      activeMs += Math.max(0, Date.parse(event.at) - Date.parse(previousEvent.at));
    }
    const position = { seq: event.seq, at: event.at, offsetMs: activeMs };
    switch (event.type) {
      case "turn.started":
        if (previousEvent && previousEvent.type !== "run.parked") steps.push({ type: "notice", ...position, event });
        break;
      case "model.started":
        modelStep = {
          type: "model",
          ...position,
          started: event,
          isRetry: modelStep?.ended?.type === "model.failed",
          repairs: [],
        };
        steps.push(modelStep);
        break;
      case "model.replied":
        replyCount += 1;
        event.message.tool_calls?.forEach((call, index) => {
          argumentsByCallKey.set(`${replyCount}.${index}`, call.function.arguments);
        });
        if (modelStep) modelStep.ended = event;
        break;
      case "model.failed":
        if (modelStep) modelStep.ended = event;
        break;
      case "reply.repaired":
        (event.call ? getRepairs(event.call) : modelStep?.repairs)?.push(event);
        break;
      case "approval.asked":
      case "tool.started":
      case "tool.withheld": {
        const step = getOrCreateCallStep(event.call, `${event.server}.${event.tool}`, position);
        step.kind = event.kind;
        step.arguments = event.arguments;
        step.offsetMs = activeMs;
        if (event.type === "approval.asked") {
          step.status = "waiting";
          // Approval is requested again if the connection changed after the previous decision.
          step.decision = undefined;
          stepsByApprovalId.set(event.id, step);
        } else if (event.type === "tool.started") {
          step.status = "running";
          step.sendCount += 1;
        } else {
          step.status = event.status;
          step.result = event.result;
        }
        break;
      }
      case "approval.decided": {
        const step = stepsByApprovalId.get(event.id);
        if (step) Object.assign(step, { decision: event, status: "queued" });
        continue;
      }
      case "tool.ended": {
        const step = stepsByCallKey.get(event.call);
        if (step) Object.assign(step, { status: event.status, result: event.result, durationMs: event.duration_ms });
        break;
      }
      case "call.answered": {
        const { status, result } = event;
        Object.assign(getOrCreateCallStep(event.call, event.name, position), {
          status,
          result,
          arguments: argumentsByCallKey.get(event.call),
        });
        break;
      }
      case "run.ended":
        for (const step of stepsByCallKey.values()) if (step.result === undefined) step.status = "cancelled";
        break;
      case "session.reset": {
        // The server rejected that call without executing it.
        const step = stepsByCallKey.get(event.call ?? "");
        if (step) Object.assign(step, { status: "queued", sendCount: step.sendCount - 1 });
        steps.push({ type: "notice", ...position, event });
        break;
      }
      case "prompt.set":
        break;
      default:
        // A pending approval is already shown by its call step.
        if (event.type !== "run.parked" || event.reason !== "approval")
          steps.push({ type: "notice", ...position, event });
    }
    previousEvent = event;
  }
  return { steps, activeMs };
}
