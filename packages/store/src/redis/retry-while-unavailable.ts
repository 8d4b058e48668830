import { setTimeout as sleep } from "node:timers/promises";
import { getRetryDelayMs, RETRY_POLICIES } from "@errand/protocol";
import { StoreUnavailableError } from "./errors.ts";

/** Retries an idempotent operation until Redis accepts it or `signal` is aborted. */
export async function retryWhileUnavailable<Reply>(
  operation: () => Promise<Reply>,
  signal: AbortSignal,
): Promise<Reply> {
  for (let retryCount = 0; ; retryCount++) {
    try {
      return await operation();
    } catch (error) {
      if (!(error instanceof StoreUnavailableError) || signal.aborted) throw error;
      await sleep(getRetryDelayMs(RETRY_POLICIES.redis, retryCount));
    }
  }
}
