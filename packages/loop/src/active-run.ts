import {
  createFailedOutcome,
  type EventOf,
  getTimestamp,
  type Outcome,
  type RunErrorCode,
  type SerializedMessages,
  type Warning,
} from "@errand/protocol";
import type { JournalWriter } from "./journal-writer.ts";
import type { RunState } from "./state/run-state.ts";
import type { ToolRegistry } from "./tools/tool-registry.ts";
import type { Turn } from "./turn.ts";
import type { TurnAbortController } from "./turn-abort-controller.ts";

/** The in-memory context of a run during one turn. Persistent data is in `state`, which only events modify. */
export interface ActiveRun {
  readonly turn: Turn;
  readonly state: RunState;
  readonly abortController: TurnAbortController;
  readonly writer: JournalWriter;
  /** Null until the servers have been listed. */
  registry: ToolRegistry | null;
  readonly unavailableServers: Set<string>;
  readonly serializedMessages: SerializedMessages;
}

/** The last event of a turn. If an action returns none, the loop continues. */
export type TerminalEvent = EventOf<"run.parked" | "run.ended">;

type ParkedEvent = EventOf<"run.parked">;

export const createEndedEvent = (outcome: Outcome): TerminalEvent => ({
  type: "run.ended",
  at: getTimestamp(),
  ...outcome,
});

export const createFailedEvent = (code: RunErrorCode, message: string): TerminalEvent =>
  createEndedEvent(createFailedOutcome(code, message));

export const createParkedEvent = (
  reason: ParkedEvent["reason"],
  details?: Pick<ParkedEvent, "message" | "delay_ms" | "model">,
): TerminalEvent => ({
  type: "run.parked",
  at: getTimestamp(),
  reason,
  ...details,
});

export function recordWarning({ state, writer }: ActiveRun, { code, message }: Warning): void {
  if (state.progress.warnings.some((warning) => warning.code === code && warning.message === message)) return;
  writer.record({ type: "run.warned", at: getTimestamp(), code, message });
}
