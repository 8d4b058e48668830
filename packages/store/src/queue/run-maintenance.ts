import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { continueRevocations } from "../runs/cancel-revoked-runs.ts";
import { expireApprovals } from "../runs/decide-approval.ts";
import { getRetentionMs } from "./retention.ts";

/** After an outage, live workers have this long to renew their heartbeats before their jobs are revoked. */
const RECONNECT_GRACE_PERIOD_MS = 3000;

const runScript = defineScript<[hasMore: 0 | 1, expiredApprovals: string[]]>("run-maintenance");

export interface Heartbeat {
  worker: string;
  /** 0 while the worker drains. */
  slots: number;
  /** 0 deregisters the worker. */
  leaseMs: number;
  configHash?: string;
}

/** Records a worker's heartbeat and processes one batch of due tasks. Returns true if more are due. */
export async function runMaintenance(db: Db, { worker, slots, leaseMs, configHash = "" }: Heartbeat): Promise<boolean> {
  const retentionMs = getRetentionMs(db.retention);
  const isAfterOutage = db.msSinceOutage() < RECONNECT_GRACE_PERIOD_MS ? 1 : 0;
  const [hasMore, expiredRunIds] = await runScript(db, [
    worker,
    slots,
    leaseMs,
    retentionMs.journal,
    retentionMs.run,
    configHash,
    isAfterOutage,
  ]);
  await Promise.all(expiredRunIds.map((id) => expireApprovals(db, id)));
  return (await continueRevocations(db)) || hasMore === 1;
}
