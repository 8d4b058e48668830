import { setMaxListeners } from "node:events";
import type { Progress } from "@errand/protocol";
import type { Interruption, Turn } from "./turn.ts";

export type AbortReason = Interruption | "timeout";

/** Combines the turn's abort sources: cancellation, lease loss, timeout and shutdown. */
export interface TurnAbortController {
  /** For model calls, reads and waits. */
  readonly signal: AbortSignal;
  getReason(): AbortReason | null;
  abort(reason: AbortReason): void;
  getRemainingMs(): number;
  close(): void;
}

const REASONS_BY_PRIORITY: readonly AbortReason[] = ["superseded", "cancelled", "timeout", "shutdown"];

export function createTurnAbortController(turn: Turn, progress: Progress): TurnAbortController {
  const abortReasons = new Set<AbortReason>();
  const callController = new AbortController();
  setMaxListeners(0, callController.signal);

  const abort = (reason: AbortReason) => {
    abortReasons.add(reason);
    callController.abort(reason);
  };
  const handleInterruption = () => abort(turn.signal.reason as Interruption);
  if (turn.signal.aborted) handleInterruption();
  turn.signal.addEventListener("abort", handleInterruption);

  // Uses this process's clock, since the timestamp of the turn's first event may come from another machine.
  const deadline = Date.now() + turn.spec.limits.timeout_s * 1000 - progress.earlierActiveMs;
  const getRemainingMs = () => deadline - Date.now();
  const timer = setTimeout(abort, Math.max(0, getRemainingMs()), "timeout");

  return {
    signal: callController.signal,
    abort,
    getRemainingMs,
    getReason() {
      if (getRemainingMs() <= 0) abort("timeout");
      return REASONS_BY_PRIORITY.find((reason) => abortReasons.has(reason)) ?? (turn.isDraining() ? "shutdown" : null);
    },
    close() {
      clearTimeout(timer);
      turn.signal.removeEventListener("abort", handleInterruption);
    },
  };
}
