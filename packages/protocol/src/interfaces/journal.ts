import type { RunEvent } from "../events.ts";
import type { Progress } from "../progress.ts";
import type { ServerTools } from "./tool-provider.ts";

/** The key's daily budget cannot cover the call's estimate. */
export interface BudgetSpent {
  budgetNanos: number;
  spentNanos: number;
}

export type AppendResult =
  | "stored"
  /** The run was cancelled. */
  | "cancelled"
  | BudgetSpent
  /** The budget covers the call only without the reservations of in-flight calls, so the run should wait. */
  | "budget_reserved"
  /** The key has a budget and the call has no price. */
  | "budget_needs_price"
  /** Another turn owns the run. Nothing was stored, and this turn must start nothing more. */
  | "superseded";

/** A server's tool list with the hash of its JSON. It is stored once for all the journals that refer to it. */
export interface HashedToolList {
  hash: string;
  list: ServerTools;
}

export interface AppendContext {
  /** The caller's fold of the journal, including the appended events except a conditional one. */
  progress: Progress;
  /** The lists that `tool_lists` of an appended `model.started` refers to. */
  toolLists?: readonly HashedToolList[];
}

/** One turn's write access to a run's events. */
export interface Journal {
  /**
   * Stores `events` atomically and resolves once they are durable, retrying through an outage. Appends are applied in
   * call order.
   *
   * `model.started`, `tool.started` and `run.parked` are conditional: each must be the last of `events`, and if it is
   * rejected the events before it are still stored. `run.parked` and `run.ended` end the turn. One append settles at
   * most one model call.
   */
  append(events: readonly RunEvent[], context: AppendContext): Promise<AppendResult>;
}
