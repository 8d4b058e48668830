import { randomUUID } from "node:crypto";
import type { Connection } from "@errand/protocol";
import type { SlotReservation } from "./process-limiter.ts";
import type { SessionHandle } from "./session-handle.ts";

/** A run's own session with one revision of one connection. */
export interface OwnedSession {
  readonly id: string;
  readonly connection: Connection;
  /** Replaced under the same `id` only while `hasState` is false. */
  handle: SessionHandle;
  /** A call of the run may have been executed in it, and the server keeps sessions. */
  hasState: boolean;
}

const isLost = ({ hasState, handle }: OwnedSession) => hasState && handle.isDraining;

/** The sessions that one turn of a run owns. */
export class RunSessions {
  readonly runId?: string;
  readonly reservation: SlotReservation;
  isClosed = false;
  /** By connection id. */
  readonly #sessions = new Map<string, OwnedSession>();

  constructor(runId: string | undefined, requiredSlotCount: number) {
    this.runId = runId;
    this.reservation = { maxCount: requiredSlotCount, heldCount: 0 };
  }

  /** Undefined if the run has no session with this revision of `connection`, or has lost the state of that session. */
  findSession(connection: Connection): OwnedSession | undefined {
    const owned = this.#sessions.get(connection.id);
    return owned?.connection.revision === connection.revision && !isLost(owned) ? owned : undefined;
  }

  addSession(connection: Connection, handle: SessionHandle): OwnedSession {
    const owned = { id: randomUUID(), connection, handle, hasState: false };
    this.#sessions.set(connection.id, owned);
    return owned;
  }

  /** Closes the session with connection `connectionId`, unless it is with `currentRevision`. */
  closeStaleSession(connectionId: string, currentRevision?: number): void {
    const owned = this.#sessions.get(connectionId);
    if (!owned || owned.connection.revision === currentRevision) return;
    owned.handle.closeWhenIdle();
    this.#sessions.delete(connectionId);
  }

  getSessionId(server: string): string | undefined {
    const owned = this.#sessions.values().find(({ connection }) => connection.name === server);
    return owned && !this.isClosed && !isLost(owned) && owned.handle.session?.canHoldState !== false
      ? owned.id
      : undefined;
  }

  hasOpenState(): boolean {
    return this.#sessions.values().some((owned) => owned.hasState && !isLost(owned));
  }

  hasLostState(): boolean {
    return this.#sessions.values().some(isLost);
  }

  /** Transfers ownership of the open sessions that have state to the caller. */
  detachStatefulSessions(): OwnedSession[] {
    const detachedSessions = [...this.#sessions.values()].filter((owned) => owned.hasState && !isLost(owned));
    for (const { connection } of detachedSessions) this.#sessions.delete(connection.id);
    return detachedSessions;
  }

  adoptSessions(sessions: readonly OwnedSession[]): void {
    for (const owned of sessions) this.#sessions.set(owned.connection.id, owned);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await closeSessions([...this.#sessions.values()]);
  }
}

export const closeSessions = (sessions: readonly OwnedSession[]) =>
  Promise.all(sessions.map(({ handle }) => handle.close()));
