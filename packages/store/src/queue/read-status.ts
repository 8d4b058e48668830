import type { QueueStatus } from "@errand/protocol";
import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { getCreationTimeMs } from "../runs/run-id.ts";

type Counts = [queued: number, running: number, waiting: number, due: number, workers: number, slots: number, number];

type ModelPause = [model: string, reason: string, sinceMs: number];

const runScript =
  defineScript<
    [
      Counts,
      oldestRunId: string | null,
      pause: [reason: string | null, since: string | null],
      mismatchCount: number,
      modelPauses: ModelPause[],
    ]
  >("read-status");

function toModelPause([model, reason, sinceMs]: ModelPause): QueueStatus["pauses"][number] {
  return { scope: "model", model, reason, since: new Date(sinceMs).toISOString() };
}

export async function readStatus(db: Db): Promise<QueueStatus> {
  const [
    [queued, running, waiting, due, workers, slots, webhooks_pending],
    oldestRunId,
    [reason, since],
    mismatchCount,
    modelPauses,
  ] = await runScript(db);
  const paused = reason ? { reason, since: new Date(Number(since)).toISOString() } : null;
  return {
    queued,
    running,
    waiting,
    oldest_queued_s: oldestRunId ? Math.max(Date.now() - getCreationTimeMs(oldestRunId), 0) / 1000 : 0,
    due,
    workers,
    slots,
    webhooks_pending,
    config_mismatch:
      mismatchCount > 0
        ? {
            workers: mismatchCount,
            message: `${mismatchCount} of ${workers} workers have other agents or servers than the API, and do not execute its new runs.`,
          }
        : null,
    paused,
    pauses: [
      ...(paused ? [{ scope: "account" as const, model: null, ...paused }] : []),
      ...modelPauses.toSorted((a, b) => a[2] - b[2]).map(toModelPause),
    ],
  };
}
