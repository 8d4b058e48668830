import type { Journal, Model, RunEvent, RunSpec, ToolOutput, ToolProvider } from "@errand/protocol";

/** The inputs for advancing one run until it ends or parks. */
export interface Turn {
  spec: RunSpec;
  /** The agent's instructions. They are read once, into the system prompt that the journal stores. */
  instructions?: string;
  /**
   * The journal so far. The last event is this turn's `turn.started`. `executeTurn` reads it before it returns its
   * promise, after which the caller may empty the array.
   */
  events: readonly RunEvent[];
  journal: Journal;
  model: Model;
  toolProvider: ToolProvider;
  /** A pure function from a tool's raw output to text. */
  renderToolOutput(output: ToolOutput): string;
  /** Aborts a model call or a read immediately. Its reason is an `Interruption`. */
  signal: AbortSignal;
  /** Runs a write with a signal of its own, which aborts only when `worker.shutdown_timeout_s` has expired. */
  runWrite<Result>(send: (signal: AbortSignal) => Promise<Result>): Promise<Result>;
  /** True once the worker is stopping: start nothing new, and park as `shutdown`. */
  isDraining(): boolean;
}

export type Interruption = "cancelled" | "superseded" | "shutdown";
