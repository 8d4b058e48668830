import { setTimeout as sleep } from "node:timers/promises";
import { getRetryDelayMs, RETRY_POLICIES } from "@errand/protocol";
import { type ActiveRun, createParkedEvent, type TerminalEvent } from "../active-run.ts";

/** For a longer delay the run parks, which releases its worker slot. */
const MAX_IN_PROCESS_DELAY_MS = 2000;

/** Sleeps for the backoff of the last failed model call, or returns the event that parks the run for that long. */
export async function waitForBackoff({ state, abortController }: ActiveRun): Promise<TerminalEvent | undefined> {
  const { pendingBackoff, transientErrorCount } = state.fallback;
  if (!pendingBackoff) return;
  const delay_ms = getRetryDelayMs(RETRY_POLICIES.modelCall, transientErrorCount - 1, pendingBackoff.retry_after_ms);
  if (delay_ms > MAX_IN_PROCESS_DELAY_MS)
    return createParkedEvent("retry", { message: pendingBackoff.message, delay_ms });
  // It rejects only if the turn is aborted, which the caller checks next.
  await sleep(delay_ms, undefined, { signal: abortController.signal }).catch(() => {});
}
