import type { GATEWAY_PAUSED, Run } from "@errand/protocol";
import { waitBeforeRetry } from "./backoff.ts";
import type { Abortable } from "./operations.ts";
import type { Transport } from "./transport.ts";

/** Shorter than the 30 s idle timeout of many proxies. */
const LONG_POLL_TIMEOUT_S = 25;
const PAUSED_WARNING_CODE: typeof GATEWAY_PAUSED = "gateway_paused";

export interface WaitOptions extends Abortable {
  /**
   * `settled`, the default, also returns a run that is `waiting` for an approval; `ended` requires a terminal status.
   */
  until?: "settled" | "ended";
  /** Called once when the run is paused because the model gateway rejects Errand's key or has no credit. */
  onPause?(reason: string): void;
}

export async function waitForRun(transport: Transport, id: string, options: WaitOptions = {}): Promise<Run> {
  const { until = "settled", signal, onPause } = options;
  let etag: string | null = null;
  let lastPauseReason: string | undefined;
  for (let immediateResponseCount = 0; ;) {
    const requestedAt = Date.now();
    // Given the ETag of a waiting or paused run, the API blocks until it changes instead of responding immediately.
    const headers: Record<string, string> = etag ? { "if-none-match": etag } : {};
    const call = { params: { id }, query: { wait: LONG_POLL_TIMEOUT_S }, headers, signal };
    const run = await transport.send("getRun", call, async (response) => {
      const updatedRun = response.status === 304 ? undefined : ((await response.json()) as Run);
      etag = response.headers.get("etag");
      return updatedRun;
    });
    if (run) {
      const isActive = run.status === "queued" || run.status === "running";
      if (!isActive && (run.status !== "waiting" || until === "settled")) return run;
      const reason = run.warnings.find(({ code }) => code === PAUSED_WARNING_CODE)?.message;
      if (reason && reason !== lastPauseReason) onPause?.(reason);
      lastPauseReason = reason;
    }
    // An API that is shutting down, or one behind a proxy that strips ETags, responds immediately to every poll.
    immediateResponseCount = Date.now() - requestedAt < 1000 ? immediateResponseCount + 1 : 0;
    if (immediateResponseCount > 2) await waitBeforeRetry(immediateResponseCount - 3, signal);
  }
}
