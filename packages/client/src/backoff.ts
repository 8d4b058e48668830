import { getRetryDelayMs, RETRY_POLICIES } from "@errand/protocol";

/** Waits for the backoff after `retryCount` retries, and at least `retryAfterMs`. Rejects if `signal` aborts. */
export async function waitBeforeRetry(retryCount: number, signal?: AbortSignal, retryAfterMs = 0): Promise<void> {
  signal?.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, getRetryDelayMs(RETRY_POLICIES.apiRequest, retryCount, retryAfterMs));
  const onAbort = () => reject(signal?.reason);
  signal?.addEventListener("abort", onAbort);
  try {
    await promise;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}
