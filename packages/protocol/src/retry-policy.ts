/** How often and how soon one kind of operation is retried. Whether an error is retryable is decided by its classifier. */
export interface RetryPolicy {
  /** The delay before each retry, in order. The last one repeats. */
  readonly delaysMs: readonly number[];
  readonly maxRetries: number;
  /** The range of the random factor on each delay, so that callers that failed together retry at different times. */
  readonly jitter: readonly [min: number, max: number];
}

const UNLIMITED = Number.POSITIVE_INFINITY;
const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const MAX_RETRY_AFTER_JITTER_MS = 5000;

function createExponentialDelays(firstMs: number, maxMs: number): number[] {
  return firstMs >= maxMs ? [maxMs] : [firstMs, ...createExponentialDelays(firstMs * 2, maxMs)];
}

export const RETRY_POLICIES = {
  /** A transient gateway error. `getMaxModelAttempts` bounds the retries. */
  modelCall: { delaysMs: createExponentialDelays(500, MINUTE_MS), maxRetries: UNLIMITED, jitter: [0.5, 1] },
  /** A failed request for the gateway's model list. */
  modelCatalog: { delaysMs: createExponentialDelays(1000, 10 * MINUTE_MS), maxRetries: UNLIMITED, jitter: [1, 1] },
  /** A run whose models the account cannot afford or use. */
  modelAccess: { delaysMs: createExponentialDelays(2000, MINUTE_MS), maxRetries: UNLIMITED, jitter: [0.75, 1] },
  /** A model call that is blocked by other calls' budget reservations. */
  budgetReservation: { delaysMs: [1000], maxRetries: UNLIMITED, jitter: [0.25, 1] },
  /** A turn that needs an unavailable MCP server. */
  serverOutage: { delaysMs: [1000, 2000, 4000], maxRetries: 3, jitter: [1, 1] },
  /** A read tool call that failed in transit. A write is never retried. */
  toolRead: { delaysMs: [0, 250], maxRetries: 2, jitter: [1, 1] },
  /** A read tool call that an overloaded server rejected. */
  toolReadOnBusyServer: { delaysMs: [500, 750], maxRetries: 2, jitter: [1, 1] },
  /** A call that the server rejected unexecuted because its session had expired. */
  readOnExpiredSession: { delaysMs: [0], maxRetries: 2, jitter: [1, 1] },
  writeOnExpiredSession: { delaysMs: [0], maxRetries: 1, jitter: [1, 1] },
  /** A command or a connection attempt while Redis is unavailable. */
  redis: { delaysMs: createExponentialDelays(50, 500), maxRetries: UNLIMITED, jitter: [0.5, 1] },
  /** An optimistic update of a stored record that lost to a concurrent update. */
  versionConflict: { delaysMs: createExponentialDelays(5, 150), maxRetries: 29, jitter: [0, 1] },
  /** A failed webhook delivery. The delays total a little over three days. */
  webhook: {
    delaysMs: [
      5 * SECOND_MS,
      ...[1, 5, 30].map((minutes) => minutes * MINUTE_MS),
      ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
    ],
    maxRetries: 10,
    jitter: [0.9, 1.1],
  },
  /** A request of the typed client. Its `retries` option bounds the retries. */
  apiRequest: { delaysMs: createExponentialDelays(500, 8000), maxRetries: UNLIMITED, jitter: [0.5, 1] },
} as const satisfies Record<string, RetryPolicy>;

/** `retryCount` is the number of retries already made. */
export const canRetry = (policy: RetryPolicy, retryCount: number): boolean => retryCount < policy.maxRetries;

/** The delay before the next retry, after `retryCount` earlier ones. It is never shorter than `retryAfterMs`. */
export function getRetryDelayMs({ delaysMs, jitter }: RetryPolicy, retryCount: number, retryAfterMs = 0): number {
  const [minFactor, maxFactor] = jitter;
  const baseDelayMs = delaysMs[Math.min(retryCount, delaysMs.length - 1)] ?? 0;
  const delayMs = baseDelayMs * (minFactor + (maxFactor - minFactor) * Math.random());
  // Retry-After is jittered upwards, or every caller that received the same value would retry at once.
  const requestedMs = retryAfterMs + Math.min(retryAfterMs / 10, MAX_RETRY_AFTER_JITTER_MS) * Math.random();
  return Math.ceil(Math.max(delayMs, requestedMs));
}

/**
 * The maximum number of consecutive failed model calls. A rate limit always ends and an outage usually does, while
 * any other error may be caused by the request itself.
 */
export function getMaxModelAttempts(failure: { status: number | undefined; wasBilled: boolean }): number {
  if (failure.status === 429 || failure.status === 402) return UNLIMITED;
  const isOutage = failure.status === undefined ? !failure.wasBilled : failure.status >= 502;
  return isOutage ? 10 : 7;
}
