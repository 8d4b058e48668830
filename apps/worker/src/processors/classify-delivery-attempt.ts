import { canRetry, getRetryDelayMs, RETRY_POLICIES } from "@errand/protocol";
import { type DeliveryResult, HOUR_MS } from "@errand/store";

const MAX_RETRY_AFTER_MS = 24 * HOUR_MS;
const HTTP_GONE = 410;

/** `retryCount` is the number of earlier attempts. `status` is null if there was no response. */
export function classifyDeliveryAttempt(retryCount: number, status: number | null, retryAfterMs = 0): DeliveryResult {
  if (status !== null && status >= 200 && status < 300) return { status: "delivered" };
  if (status === HTTP_GONE || !canRetry(RETRY_POLICIES.webhook, retryCount)) return { status: "failed" };
  const delayMs = getRetryDelayMs(RETRY_POLICIES.webhook, retryCount);
  return { status: "pending", retryMs: Math.max(delayMs, Math.min(retryAfterMs, MAX_RETRY_AFTER_MS)) };
}
