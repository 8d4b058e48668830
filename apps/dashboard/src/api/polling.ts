import { useMe } from "../session/me.ts";

export const POLL_INTERVAL_MS = 2000;

/** Fraction of the key's rate limit per polled query. A page polls at most four, so it uses at most half. */
const RATE_LIMIT_FRACTION = 1 / 8;

/** Returns the poll interval in ms: `minIntervalMs`, or longer if the key's `requests_per_minute` requires it. */
export function usePollInterval(minIntervalMs: number): number {
  const requestsPerMinute = useMe().requests_per_minute;
  return requestsPerMinute
    ? Math.max(minIntervalMs, 60_000 / (requestsPerMinute * RATE_LIMIT_FRACTION))
    : minIntervalMs;
}
