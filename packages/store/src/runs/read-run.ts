import {
  createRunReport,
  foldProgress,
  GATEWAY_PAUSED,
  type Run,
  type RunEvent,
  type RunReport,
  type RunSpec,
  type RunStatus,
  type WebhookState,
} from "@errand/protocol";
import type { Db } from "../db.ts";
import { HOUR_MS } from "../queue/retention.ts";
import { defineScript } from "../redis/define-script.ts";
import { createWebhookState, type StoredMessage } from "../webhooks/webhook-state.ts";
import { decodeEvents } from "./encoding.ts";
import { isRunId } from "./run-id.ts";
import { decodeSharedSpec } from "./shared-specs.ts";

type NullableString = string | null;

const runScript = defineScript<
  | [
      spec: string,
      status: RunStatus,
      report: NullableString,
      cancel: NullableString,
      pause: NullableString,
      string[],
      StoredMessage[],
      retriedBy: NullableString,
      sessionWorkerId: NullableString,
      configMismatch: NullableString,
      shownResetAt: NullableString,
    ]
  | null
>("read-run");

/** With `isInternal`, the caller shows the run to nobody. */
export async function readRun(db: Db, id: string, { isInternal = false } = {}): Promise<Run | null> {
  const stored = isRunId(id) ? await runScript(db, [id]) : null;
  if (!stored) return null;
  const [
    spec,
    status,
    report,
    cancel,
    pause,
    journal,
    messages,
    retriedBy,
    sessionWorkerId,
    configMismatch,
    shownResetAt,
  ] = stored;
  const events = decodeEvents(journal);
  const run = createRunView(db, {
    spec: decodeSharedSpec(id, spec),
    status,
    events,
    report: report ? JSON.parse(report) : undefined,
    cancelRequested: cancel !== null,
    pause,
    retriedBy,
    areSessionsHeld: sessionWorkerId !== null,
    hasConfigMismatch: configMismatch !== null,
    webhook: createWebhookState(messages),
  });
  // A decision that does not say what its approver saw is taken to know of a reset only once a read has shown it.
  const parkedAt = !isInternal && run.approvals.some((approval) => approval.session_reset) && getParkTime(events);
  if (parkedAt && parkedAt !== shownResetAt) {
    // If this fails, the only effect is that approval is asked again.
    await db.redis.hset(db.prefix + id, "shown_reset_at", parkedAt).catch(() => {});
  }
  return run;
}

export const getParkTime = (events: RunEvent[]) => events.findLast(({ type }) => type === "run.parked")?.at;

interface RunViewOptions {
  spec: RunSpec;
  status: RunStatus;
  events: RunEvent[];
  /** Stored when the run ends, because it outlives the journal. */
  report?: RunReport;
  cancelRequested?: boolean;
  pause?: string | null;
  webhook?: WebhookState;
  retriedBy?: string | null;
  areSessionsHeld?: boolean;
  hasConfigMismatch?: boolean;
}

export function createRunView(db: Db, options: RunViewOptions): Run {
  const {
    spec,
    status,
    events,
    report,
    cancelRequested,
    pause,
    webhook,
    retriedBy = null,
    areSessionsHeld = false,
  } = options;
  const waitState = { approvalTimeoutMs: db.retention.approvals_hours * HOUR_MS, areSessionsHeld };
  const { request } = spec;
  const run: Run = {
    id: spec.id,
    status,
    ...(report ?? createRunReport(foldProgress(events), spec.model, waitState)),
    webhook: request.webhook ? (webhook ?? createWebhookState([])) : null,
    request,
    agent: spec.agent,
    key: spec.key,
    customer: request.customer ?? null,
    limits: spec.limits,
    metadata: request.metadata ?? {},
    retry_of: spec.retry_of ?? null,
    retried_by: retriedBy,
    cancel_requested: cancelRequested ?? false,
    created_at: spec.created_at,
  };
  if (pause) run.warnings.push({ code: GATEWAY_PAUSED, message: pause });
  if (options.hasConfigMismatch) {
    const message =
      "No live worker has the config that this run was accepted under. Restart the API and the workers with the same config.";
    run.warnings.push({ code: "config_mismatch", message });
  }
  return run;
}
