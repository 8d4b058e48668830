import { setTimeout as sleep } from "node:timers/promises";

/** Settles with `promise`, or resolves with undefined after `timeoutMs`. */
export const waitWithTimeout = (timeoutMs: number, promise: Promise<unknown>) =>
  Promise.race([promise, sleep(timeoutMs, undefined, { ref: false })]);
