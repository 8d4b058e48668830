import fc from "fast-check";
import { canRetry, getRetryDelayMs, RETRY_POLICIES } from "../src/index.ts";

test("a delay doubles up to its maximum, and the maximum repeats", () => {
  const retryCounts = [0, 1, 2, 9, 10, 1000];
  const delaysMs = retryCounts.map((retryCount) => getRetryDelayMs(RETRY_POLICIES.modelCatalog, retryCount));
  expect(delaysMs).toEqual([1000, 2000, 4000, 512_000, 600_000, 600_000]);
});

test("retries stop at maxRetries", () => {
  expect([2, 3].map((retryCount) => canRetry(RETRY_POLICIES.serverOutage, retryCount))).toEqual([true, false]);
});

test("a delay is never below Retry-After, and at most 5 s above it", () => {
  const property = fc.property(fc.integer({ min: 500, max: 1e8 }), (retryAfterMs) => {
    const excessMs = getRetryDelayMs(RETRY_POLICIES.modelCall, 0, retryAfterMs) - retryAfterMs;
    expect(excessMs).toBeGreaterThanOrEqual(0);
    expect(excessMs).toBeLessThanOrEqual(5000);
  });
  fc.assert(property, { seed: 1 });
});
