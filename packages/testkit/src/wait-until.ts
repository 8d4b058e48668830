import { setTimeout as sleep } from "node:timers/promises";

/** Resolves with the condition's first truthy value. A condition that throws counts as not yet met. */
export async function waitUntil<T>(
  condition: () => T | Promise<T>,
  { timeoutMs = 30_000, intervalMs = 15 } = {},
): Promise<NonNullable<Exclude<T, false>>> {
  // Created before the first await, so that its stack trace includes the calling test.
  const timeoutError = new Error(`Condition not met within ${timeoutMs} ms: ${condition}`);
  const deadline = Date.now() + timeoutMs;
  do {
    try {
      const value = await condition();
      if (value) return value as NonNullable<Exclude<T, false>>;
    } catch (error) {
      timeoutError.cause = error;
    }
    await sleep(intervalMs);
  } while (Date.now() < deadline);
  throw timeoutError;
}
