import {
  applyEvent,
  createFailedOutcome,
  type EventOf,
  getTimestamp,
  isSessionReset,
  type RunEvent,
} from "@errand/protocol";
import { createAuditWrite } from "../accounts/audit.ts";
import type { Db } from "../db.ts";
import { HOUR_MS } from "../queue/retention.ts";
import { applyOutcome } from "./append-events.ts";
import { appendWithoutLease, type FoldedHistory } from "./append-without-lease.ts";
import { getParkTime } from "./read-run.ts";

export type Decision = Omit<EventOf<"approval.decided">, "type" | "at">;
type DecisionResult = "decided" | "repeated" | "conflict" | "reset_not_accepted" | "not_found";

/**
 * `repeated` is the same decision again, and `conflict` the opposite one or one for a run that has ended.
 * `reset_not_accepted` is an approval with `session_reset: false` of a call that was requested after a reset.
 * The run is enqueued when its last pending approval is decided. The audit entry is stored atomically with the
 * decision. It omits the call's arguments, which stay in the journal and under its retention.
 */
export function decideApproval(db: Db, runId: string, decision: Decision, deciderName = decision.by) {
  return appendWithoutLease<DecisionResult>(db, runId, (run) => {
    const { spec, status, progress, events } = run;
    const approval = progress.pendingApprovals.get(decision.id);
    if (status === "waiting" && approval) {
      // If no worker is running, maintenance has not ended an expired run.
      const expiryEvents = createApprovalExpiryEvents(db, run);
      if (expiryEvents) return { result: "conflict", events: expiryEvents };
      if (approval.session_reset && decision.decision === "approve" && decision.session_reset === false)
        return { result: "reset_not_accepted" };
      const actor = { id: decision.by, name: deciderName };
      const auditCommand = createAuditWrite(db, actor, {
        action: decision.decision === "approve" ? "approval.approved" : "approval.denied",
        agent: spec.agent,
        target: runId,
        detail: { approval: approval.id, server: approval.server, tool: approval.tool, reason: decision.reason },
      });
      const wasResetShown = run.shownResetAt === getParkTime(events);
      const sawReset = decision.session_reset ?? (wasResetShown && isSessionReset(approval, run.areSessionsHeld));
      const event: RunEvent = {
        type: "approval.decided",
        at: getTimestamp(),
        ...decision,
        session_reset: sawReset || undefined,
      };
      applyEvent(progress, event);
      return { result: "decided", events: [event], auditCommand };
    }
    const latestEvent = events.findLast((event) => "id" in event && event.id === decision.id);
    if (!latestEvent) return { result: "not_found" };
    return {
      result: "decision" in latestEvent && latestEvent.decision === decision.decision ? "repeated" : "conflict",
    };
  });
}

export async function expireApprovals(db: Db, runId: string): Promise<void> {
  await appendWithoutLease(db, runId, (run) => ({ result: null, events: createApprovalExpiryEvents(db, run) }));
}

/** Undefined unless the run has waited longer than `retention.approvals_hours` for a decision. */
function createApprovalExpiryEvents(db: Db, { status, progress, events }: FoldedHistory): RunEvent[] | undefined {
  // The run may have been approved since maintenance found it, and be waiting for another approval.
  const parkedAtMs = Date.parse(getParkTime(events) ?? "");
  const hours = db.retention.approvals_hours;
  if (status !== "waiting" || Date.now() < parkedAtMs + hours * HOUR_MS) return undefined;
  const message = `No decision was made within ${hours} hours (retention.approvals_hours), so the call was not sent.`;
  return applyOutcome(progress, createFailedOutcome("approval_expired", message));
}
