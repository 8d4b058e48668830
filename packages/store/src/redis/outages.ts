import type { RedisConnection } from "./connect.ts";

const DEDUPLICATION_WINDOW_MS = 10_000;

/** Returns a function that reports the ms since the last reconnect, or Infinity if there has been none. */
export function trackTimeSinceReconnect(redis: RedisConnection): () => number {
  let reconnectedAt = Number.NEGATIVE_INFINITY;
  redis.on("ready", () => {
    reconnectedAt = performance.now();
  });
  return () => performance.now() - reconnectedAt;
}

/** In an outage every connection and queue reports the same error, several times a second. */
export function deduplicateErrors(onError: (error: Error) => void): (error: Error) => void {
  const recentMessages = new Set<string>();
  return (error) => {
    if (recentMessages.has(error.message)) return;
    recentMessages.add(error.message);
    setTimeout(() => recentMessages.delete(error.message), DEDUPLICATION_WINDOW_MS).unref();
    onError(error);
  };
}
