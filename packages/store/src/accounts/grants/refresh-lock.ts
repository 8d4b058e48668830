import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { RedisConnection } from "../../redis/connect.ts";
import { defineKeyedScript } from "../../redis/define-script.ts";

const POLL_INTERVAL_MS = 25;
/** Longer than one holder's token request plus one crashed holder's lease. */
const ACQUIRE_TIMEOUT_MS = 45_000;

const acquireLock = defineKeyedScript<0 | 1>("acquire-lock");

const releaseLock = defineKeyedScript<null>("release-lock");

/** The lease is extended while `operation` runs, so only a crashed or suspended holder loses it. */
export async function withLock<T>(
  redis: RedisConnection,
  key: string,
  leaseMs: number,
  operation: () => Promise<T>,
): Promise<T> {
  const lockToken = randomUUID();
  const acquireOrExtend = () => acquireLock(redis, [key], [lockToken, leaseMs]);
  const deadline = Date.now() + ACQUIRE_TIMEOUT_MS;
  while (!(await acquireOrExtend())) {
    if (Date.now() > deadline)
      throw new Error(
        `Timed out after ${ACQUIRE_TIMEOUT_MS} ms waiting for another worker to refresh this connection's token`,
      );
    await sleep(POLL_INTERVAL_MS);
  }
  // A failed extension is retried at the next heartbeat. After a failed release, the lease expires.
  const heartbeat = setInterval(() => acquireOrExtend().catch(() => {}), leaseMs / 5);
  try {
    return await operation();
  } finally {
    clearInterval(heartbeat);
    await releaseLock(redis, [key], [lockToken]).catch(() => {});
  }
}
