import { setTimeout as sleep } from "node:timers/promises";
import { hashConfig } from "@errand/store";
import type { Services } from "../services.ts";

const INTERVAL_MS = 1000;
const MIN_LEASE_MS = 3 * INTERVAL_MS;

export interface MaintenanceLoop {
  /** Removes the worker's slots, so that no more runs are admitted for it or sent to it. */
  startDraining(): Promise<void>;
  /** Stops the loop and removes the worker's heartbeat and queue. */
  deregisterWorker(): Promise<void>;
}

/** Every `INTERVAL_MS`, sends a heartbeat and processes due tasks. Calls `onIdle` if no work is active or due. */
export async function startMaintenanceLoop(
  { workerId, config, store, turns, log }: Services,
  onIdle?: () => void,
): Promise<MaintenanceLoop> {
  const { concurrency, lease_s } = config.worker;
  const heartbeat = {
    worker: workerId,
    configHash: hashConfig(config),
    slots: concurrency,
    leaseMs: Math.max(lease_s * 1000, MIN_LEASE_MS),
  };
  const stopController = new AbortController();
  let isFailing = false;

  async function runIteration(): Promise<void> {
    try {
      while ((await store.runMaintenance(heartbeat)) && !stopController.signal.aborted);
      if (onIdle && turns.size === 0 && (await store.readStatus()).due === 0) onIdle();
      if (isFailing) log.info("Redis is available again");
      isFailing = false;
    } catch (error) {
      if (!isFailing) log.warn({ err: error }, `Maintenance failed; retrying every ${INTERVAL_MS} ms`);
      isFailing = true;
    }
  }

  await runIteration();
  const loopFinished = (async () => {
    while (await sleep(INTERVAL_MS, true, { signal: stopController.signal }).catch(() => false)) await runIteration();
  })();

  return {
    startDraining() {
      heartbeat.slots = 0;
      return runIteration();
    },
    async deregisterWorker() {
      stopController.abort();
      await loopFinished;
      heartbeat.leaseMs = 0;
      await runIteration();
    },
  };
}
