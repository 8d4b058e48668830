import type { Claim, EventListener } from "@errand/store";

/**
 * Creates a listener for the events that one turn stores. Logs, metrics and traces are all derived from journal
 * events, so the loop depends on none of them.
 */
export type Observer = (claim: Claim) => EventListener;
