import { getTimestamp } from "@errand/protocol";
import { type ActiveRun, recordWarning } from "../active-run.ts";

/** Records each MCP session that the run has used and no longer has. */
export function recordSessionResets(run: ActiveRun): void {
  for (const [server, { id }] of run.state.sessions) {
    if (id && run.turn.toolProvider.getSessionId(server) !== id) recordSessionReset(run, server, id);
  }
}

/** `unsentCallKey` is a started call that the server did not execute, because its session had ended. */
export function recordSessionReset(run: ActiveRun, server: string, session: string, unsentCallKey?: string): void {
  run.writer.record({ type: "session.reset", at: getTimestamp(), server, session, call: unsentCallKey });
  const message = `The run's session with ${server} ended early, and any state in it was lost.`;
  recordWarning(run, { code: "session_reset", message });
}
