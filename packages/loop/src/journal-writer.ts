import type { AppendResult, EventOf, HashedToolList, Journal, RunEvent } from "@errand/protocol";
import { moveOutputOffHeap } from "./context/result-text.ts";
import { applyToRun } from "./state/fold-run.ts";
import type { RunState } from "./state/run-state.ts";
import type { TurnAbortController } from "./turn-abort-controller.ts";

/** Maximum time in ms that `record()` buffers events before flushing them. */
const FLUSH_DELAY_MS = 20;

type ConditionalEvent = EventOf<"model.started" | "tool.started" | "run.parked">;

/**
 * The only way that a run's state changes. Unconditional events are buffered and stored with the next conditional
 * one, so a step costs two appends. Events recorded with no `await` between them are stored atomically.
 */
export interface JournalWriter {
  record(...events: RunEvent[]): void;
  /** Like `record`, for a caller that has already rendered the result as `text`. */
  recordResult(event: EventOf<"tool.ended">, text: string): void;
  /** Stores the buffered events and then `event`, which takes effect only if the result is `stored`. */
  commit(event: ConditionalEvent, toolLists?: readonly HashedToolList[]): Promise<AppendResult>;
  flush(): Promise<void>;
}

export function createJournalWriter(
  journal: Journal,
  state: RunState,
  abortController: TurnAbortController,
): JournalWriter {
  let bufferedEvents: RunEvent[] = [];
  let flushTimer: NodeJS.Timeout | undefined;
  let backgroundAppend: Promise<unknown> | undefined;

  async function append(event?: ConditionalEvent, toolLists?: readonly HashedToolList[]): Promise<AppendResult> {
    const events = bufferedEvents;
    if (event) events.push(event);
    bufferedEvents = [];
    // If an earlier append failed, storing later events would leave a gap in the journal.
    if (backgroundAppend) await backgroundAppend;
    const result = await journal.append(events, { progress: state.progress, toolLists });
    if (result === "superseded" || result === "cancelled") abortController.abort(result);
    if (event && result === "stored") applyToRun(state, event);
    return result;
  }

  function appendInBackground(): void {
    if (bufferedEvents.length === 0) return;
    backgroundAppend = append();
    // The next append awaits this promise and rethrows its error.
    backgroundAppend.catch(() => {});
  }

  function bufferEvent(event: RunEvent, resultText?: string): void {
    if (bufferedEvents.length === 0)
      flushTimer = flushTimer?.refresh() ?? setTimeout(appendInBackground, FLUSH_DELAY_MS);
    applyToRun(state, event, resultText);
    // While Redis is slow or unavailable, the unstored results of all runs accumulate.
    bufferedEvents.push(event.type === "tool.ended" ? { ...event, output: moveOutputOffHeap(event.output) } : event);
  }

  return {
    record(...events) {
      for (const event of events) bufferEvent(event);
    },
    recordResult: bufferEvent,
    commit: append,
    async flush() {
      clearTimeout(flushTimer);
      flushTimer = undefined;
      await (bufferedEvents.length > 0 ? append() : backgroundAppend);
    },
  };
}
