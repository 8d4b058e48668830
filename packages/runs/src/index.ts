/**
 * Owns the operations that a caller performs on runs, with their authorization, independent of any transport.
 * A rejected operation throws a `ProblemError`. Imports protocol, store, net's address guard and loop's schema check.
 */
export { type Acceptance, acceptRun, type SubmitOptions } from "./accept-run.ts";
export { canManageAgent } from "./authorize.ts";
export { cancelRun } from "./cancel-run.ts";
export type { RunContext } from "./context.ts";
export { decideApproval } from "./decide-approval.ts";
export { findRun } from "./find-run.ts";
export { listRuns } from "./list-runs.ts";
export { createFieldError, createValidationError, ProblemError } from "./problem-error.ts";
export { followEvents, listEvents } from "./read-events.ts";
export { redeliverWebhook } from "./redeliver-webhook.ts";
export { retryRun } from "./retry-run.ts";
export { RunWatchers, type WatchContext, type WatchOptions } from "./run-watchers.ts";
export { findPauseWarning, isEndedOrWaiting, isSettled, type WaitOptions, waitForRun } from "./wait-for-run.ts";
