import type { EventOf } from "@errand/protocol";
import { addMessage, type Transcript } from "../context/transcript.ts";

/** What a run knows about its own MCP session with one server. */
export interface ServerSession {
  /** Unset after a reset, until the next call starts. */
  id?: string;
  /** A write took effect in this session, or may have. */
  hasWritten: boolean;
  /** The model has not been told of the reset yet. It is told when the step closes. */
  isResetUnreported: boolean;
  /** The step's pending calls were planned before the reset, and no approver has seen them together with it. */
  areCallsStale: boolean;
  /**
   * No person has approved a call with knowledge of the reset. Until one does, approvals show it, and after a session
   * that had `writes`, every write needs one: the model may not have restored what those writes had set up.
   */
  unconfirmedReset?: "reads" | "writes";
}

/** By server. */
export type SessionState = Map<string, ServerSession>;

type ApprovedCall = { approval?: EventOf<"approval.asked">; decision?: EventOf<"approval.decided"> };

export function recordSessionUse(sessions: SessionState, server: string, id: string): void {
  sessions.getOrInsertComputed(server, () => ({
    hasWritten: false,
    isResetUnreported: false,
    areCallsStale: false,
  })).id = id;
}

/** Returns false for a reset that is already recorded, which concurrent reads can each report. */
export function recordReset(
  sessions: SessionState,
  event: EventOf<"session.reset">,
  step: Iterable<ApprovedCall>,
): boolean {
  const session = sessions.get(event.server);
  if (session?.id !== event.session) return false;
  const approvedCalls = [...step].filter(
    ({ approval, decision }) => approval?.server === event.server && decision?.decision === "approve",
  );
  // An approval that was requested with `session_reset` showed an earlier reset, and says nothing about this one.
  const wasExpected = ({ approval, decision }: ApprovedCall) =>
    approval?.session === event.session && !approval.session_reset && decision?.session_reset;
  if (approvedCalls.length === 0 || !approvedCalls.every(wasExpected)) {
    session.areCallsStale = true;
    session.unconfirmedReset = session.hasWritten ? "writes" : (session.unconfirmedReset ?? "reads");
  }
  Object.assign(session, { id: undefined, hasWritten: false, isResetUnreported: true });
  return true;
}

/** Adds a message for each reset that the model has not been told of. */
export function reportResets(sessions: SessionState, transcript: Transcript): void {
  for (const [server, session] of sessions) {
    if (!session.isResetUnreported) continue;
    const content = `The session with ${server} was reset. Stored data is unchanged, but whatever was selected, opened or signed in is lost. Repeat the calls that set that state before you rely on it.`;
    addMessage(transcript, { role: "user", content });
    session.isResetUnreported = false;
    session.areCallsStale = false;
  }
}
