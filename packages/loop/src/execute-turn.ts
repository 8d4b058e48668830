import { CANCELLED_OUTCOME, createRecoveryEvents, getTimestamp } from "@errand/protocol";
import {
  type ActiveRun,
  createEndedEvent,
  createFailedEvent,
  createParkedEvent,
  type TerminalEvent,
} from "./active-run.ts";
import { finalizeOutput } from "./finalize-output.ts";
import { initializeTurn } from "./initialize-turn.ts";
import { createJournalWriter, type JournalWriter } from "./journal-writer.ts";
import { callModel } from "./model/call-model.ts";
import { foldRun } from "./state/fold-run.ts";
import { getNextAction } from "./state/next-action.ts";
import { executeStep } from "./tools/execute-step.ts";
import { recordSessionResets } from "./tools/record-session-resets.ts";
import type { Turn } from "./turn.ts";
import { type AbortReason, createTurnAbortController } from "./turn-abort-controller.ts";

/** Advances a run from the end of its journal until it ends, parks or is taken over. */
export async function executeTurn(turn: Turn): Promise<void> {
  const state = foldRun(turn);
  if (state.progress.endedEvent) return;
  const abortController = createTurnAbortController(turn, state.progress);
  const writer = createJournalWriter(turn.journal, state, abortController);
  try {
    writer.record(...createRecoveryEvents(state.progress, getTimestamp()));
    const terminalEvent = await executeActions({
      turn,
      state,
      abortController,
      writer,
      registry: null,
      unavailableServers: new Set(),
      serializedMessages: [],
    });
    if (terminalEvent) await endTurn(writer, terminalEvent);
  } finally {
    abortController.close();
    await writer.flush();
  }
}

/** Returns null if the turn was superseded. */
async function executeActions(run: ActiveRun): Promise<TerminalEvent | null> {
  const { turn, state, abortController } = run;
  for (;;) {
    const action = getNextAction(state, turn.spec.limits);
    const reason = abortController.getReason();
    // An outcome that is already paid for takes precedence over a timeout or a shutdown.
    const hasOutcome = action.type === "end" || action.type === "finalize_output";
    if (reason && !(hasOutcome && (reason === "timeout" || reason === "shutdown"))) {
      return createAbortEvent(reason, turn);
    }

    if (run.registry && (action.type === "call_tools" || action.type === "call_model")) recordSessionResets(run);

    let terminalEvent: TerminalEvent | undefined;
    if (action.type === "end") terminalEvent = createEndedEvent(action.outcome);
    else if (action.type === "await_approval") terminalEvent = createParkedEvent("approval");
    else if (action.type === "finalize_output") terminalEvent = await finalizeOutput(run, action.answer);
    else if (!run.registry) terminalEvent = await initializeTurn(run);
    else if (action.type === "call_tools") terminalEvent = await executeStep(run, run.registry, action.calls);
    else terminalEvent = await callModel(run, run.registry, action.model);
    if (terminalEvent) return terminalEvent;
  }
}

function createAbortEvent(reason: AbortReason, { spec }: Turn): TerminalEvent | null {
  switch (reason) {
    case "superseded":
      return null;
    case "cancelled":
      return createEndedEvent(CANCELLED_OUTCOME);
    case "shutdown":
      return createParkedEvent("shutdown");
    case "timeout":
      return createFailedEvent(
        "timeout",
        `The run used its ${spec.limits.timeout_s} s of active time (limits.timeout_s).`,
      );
  }
}

async function endTurn(writer: JournalWriter, event: TerminalEvent): Promise<void> {
  if (event.type === "run.ended") writer.record(event);
  else if ((await writer.commit(event)) === "cancelled") writer.record(createEndedEvent(CANCELLED_OUTCOME));
}
