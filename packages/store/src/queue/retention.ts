import type { Config } from "@errand/protocol";

export const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

export function getRetentionMs({ runs_days, journals_days }: Config["retention"]) {
  return { run: Math.ceil(runs_days * DAY_MS), journal: Math.ceil(Math.min(journals_days, runs_days) * DAY_MS) };
}
