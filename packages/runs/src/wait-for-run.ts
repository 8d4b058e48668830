import { GATEWAY_PAUSED, hasEnded, type Run, type Warning } from "@errand/protocol";
import type { Caller, Store } from "@errand/store";
import { hasLargeRequest, limitBulkRead } from "./bulk-reads.ts";
import { createRunNotFoundError } from "./problem-error.ts";
import type { WatchContext, WatchOptions } from "./run-watchers.ts";

export const findPauseWarning = (run: Run): Warning | undefined =>
  run.status === "queued" ? run.warnings.find(({ code }) => code === GATEWAY_PAUSED) : undefined;

export const isEndedOrWaiting = (run: Run): boolean => hasEnded(run.status) || run.status === "waiting";

/** Whether the run has ended, or is blocked on an approval or a gateway pause. */
export const isSettled = (run: Run): boolean => isEndedOrWaiting(run) || findPauseWarning(run) !== undefined;

export interface WaitOptions extends WatchOptions {
  /** With 0, the default, the run is returned without being read again. */
  timeoutS?: number;
  /** Defaults to `isSettled`. It is not evaluated for each step of a running run. */
  until?: (run: Run) => boolean;
  /** Fails the run if the gateway is paused, so that it cannot execute after its caller has handled the failure. */
  failIfPaused?: boolean;
}

/**
 * Returns the run once `until` holds, or its latest state if `timeoutS` elapses, `signal` aborts or `watchers` closes.
 * A Redis outage is retried and never thrown: the run is stored, and an error would make the caller submit it again.
 * Throws a `ProblemError` as soon as `caller` loses access to the run.
 */
export async function waitForRun(
  { store, watchers }: WatchContext,
  caller: Caller,
  run: Run,
  { timeoutS = 0, until = isSettled, failIfPaused = false, ...watchOptions }: WaitOptions,
): Promise<Run> {
  if (timeoutS === 0 || until(run)) return run;
  const { id } = run;
  const readStoredRun = () => (failIfPaused ? readOrFailIfPaused(store, id) : store.readRun(id));
  const readRun = hasLargeRequest(run) ? () => limitBulkRead(caller.id, readStoredRun) : readStoredRun;
  const deadline = performance.now() + timeoutS * 1000;
  const watcher = watchers.open(caller, run, "rested", watchOptions);
  try {
    let latestRun = run;
    let hasTimedOut = false;
    while (true) {
      const storedRun = await watcher.readSubscribed(readRun);
      if (storedRun === null) throw createRunNotFoundError(id);
      latestRun = storedRun ?? latestRun;
      if (hasTimedOut || watcher.isAborted || until(latestRun)) return latestRun;
      const hasChanged = await watcher.waitForChange(Math.max(deadline - performance.now(), 0));
      hasTimedOut = !hasChanged || performance.now() >= deadline;
    }
  } finally {
    watcher.close();
  }
}

async function readOrFailIfPaused(store: Store, runId: string): Promise<Run | null> {
  const run = await store.readRun(runId);
  const pauseWarning = run && findPauseWarning(run);
  if (!pauseWarning) return run;
  await store.failRun(runId, { code: "model_error", message: pauseWarning.message });
  return store.readRun(runId);
}
