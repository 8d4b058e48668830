import {
  type AppendContext,
  type AppendResult,
  applyEvent,
  createRecoveryEvents,
  createRunReport,
  type EventOf,
  getTimestamp,
  type Outcome,
  type Progress,
  type RunEvent,
  type RunSpec,
} from "@errand/protocol";
import type { Write } from "../accounts/commit.ts";
import type { Db } from "../db.ts";
import { getUtcDay, packRow } from "../ledger/row.ts";
import { getRetentionMs, HOUR_MS } from "../queue/retention.ts";
import { defineScript } from "../redis/define-script.ts";
import { encodeEvent } from "./encoding.ts";

type ScriptReply = Extract<AppendResult, string> | `budget_spent ${number} ${number}` | "tool_lists_missing";

const runScript = defineScript<ScriptReply>("append-events");

export interface Append extends AppendContext {
  spec: RunSpec;
  events: readonly RunEvent[];
  /** Unset for an append without a lease. */
  epoch?: string;
  /** The append's number within `epoch` or, without one, the expected length of the journal. */
  sequence: number;
  /** With `approval.decided`: its entry in the audit log. */
  auditCommand?: Write;
  /** With `run.parked`: the worker that keeps the run's MCP sessions open. */
  sessionWorker?: string;
}

/** Stores events with their effects. Idempotent, so it can be retried until Redis answers. */
export async function appendEvents(db: Db, append: Append): Promise<AppendResult> {
  const { spec, events, epoch, sequence, toolLists = [] } = append;
  const lastEvent = events.at(-1);
  if (!lastEvent) throw new Error(`An append to ${spec.id} has no events.`);
  const charges = events.filter((event) => event.type === "model.replied" || event.type === "model.failed");
  if (charges.length > 1)
    throw new Error(`An append to ${spec.id} settles ${charges.length} model calls; the limit is 1.`);
  const [charge] = charges;
  const hasResult = events.some((event) => event.type === "tool.ended" && event.status !== "unknown");
  const { action, report } = describeAction(db, append, lastEvent);

  // cjson rejects the escape of a lone surrogate, so text from a caller or a gateway is made well-formed first.
  const options = JSON.stringify({
    runId: spec.id,
    epoch,
    sequence,
    eventCount: events.length,
    day: getUtcDay(lastEvent.at),
    charge: charge && {
      model: charge.model.toWellFormed(),
      row: packRow({ nanos: charge.cost.nanos ?? 0, ...charge.usage }),
      pricedNanos: charge.type === "model.replied" ? charge.priced_nanos : undefined,
      accessError:
        charge.type === "model.failed" && charge.error.kind === "model_access"
          ? charge.error.message.toWellFormed()
          : undefined,
    },
    progress: charge?.type === "model.replied" ? "reply" : hasResult ? "result" : undefined,
    action,
  });
  const args = [options, ...events.map(encodeEvent)];
  if (report) args.push(report);
  const result = await runScript(db, args);
  if (result !== "tool_lists_missing") return parseAppendResult(result);

  const resultWithLists = await runScript(db, [...args, ...toolLists.map(({ list }) => JSON.stringify(list))]);
  if (resultWithLists !== "tool_lists_missing") return parseAppendResult(resultWithLists);
  throw new Error(`An append to ${spec.id} has tool_lists, but its context has no toolLists.`);
}

function parseAppendResult(reply: Exclude<ScriptReply, "tool_lists_missing">): AppendResult {
  if (!reply.startsWith("budget_spent ")) return reply as AppendResult;
  const [, budgetNanos, spentNanos] = reply.split(" ");
  return { budgetNanos: Number(budgetNanos), spentNanos: Number(spentNanos) };
}

/** The script's `action` option for the last event of an append. */
function describeAction(db: Db, append: Append, event: RunEvent): { action?: object; report?: string } {
  const { spec, progress, auditCommand, sessionWorker } = append;
  switch (event.type) {
    case "model.started": {
      const call = {
        model: event.model.toWellFormed(),
        estimateNanos: event.estimate.cost.nanos ?? undefined,
        maxNanos: event.max_nanos,
      };
      return { action: { type: "start_model_call", ...call, toolLists: event.tool_lists } };
    }
    case "tool.started":
      return { action: { type: "start_tool_call" } };
    case "approval.decided":
      return { action: { type: "decide", pendingCount: progress.pendingApprovals.size, auditCommand } };
    case "run.parked": {
      const message = event.message?.toWellFormed() ?? "The model gateway rejects the account.";
      const model = event.model?.toWellFormed();
      const delayMs = getParkDelayMs(db, event);
      return { action: { type: "park", reason: event.reason, model, delayMs, message, sessionWorker } };
    }
    case "run.ended": {
      const report = createRunReport(progress, spec.model);
      const row = packRow({ [event.status]: 1, unpriced_runs: progress.costSource === "unknown" ? 1 : 0 });
      const retentionMs = getRetentionMs(db.retention).journal;
      const action = { type: "end", status: event.status, model: report.model.toWellFormed(), row, retentionMs };
      return { action, report: JSON.stringify(report) };
    }
    default:
      return {};
  }
}

function getParkDelayMs(db: Db, { reason, delay_ms = 0 }: EventOf<"run.parked">): number {
  const maxDelayMs = db.retention.approvals_hours * HOUR_MS;
  return Math.ceil(reason === "approval" ? maxDelayMs : Math.min(delay_ms, maxDelayMs));
}

/** Returns the events that end a run from outside the loop, and applies them to `progress`. */
export function applyOutcome(progress: Progress, outcome: Outcome): RunEvent[] {
  const at = getTimestamp();
  const events: RunEvent[] = [...createRecoveryEvents(progress, at), { type: "run.ended", at, ...outcome }];
  for (const event of events) applyEvent(progress, event);
  return events;
}
