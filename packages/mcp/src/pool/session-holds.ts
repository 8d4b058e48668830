import { getErrorMessage } from "../errors.ts";
import type { McpPoolOptions } from "./options.ts";
import { closeSessions, type OwnedSession, type RunSessions } from "./run-sessions.ts";
import type { SessionHandle } from "./session-handle.ts";

export interface HoldOptions {
  durationMs: number;
  /** Called once if the hold ends other than by adoption or release. All of the run's held sessions then close. */
  onDropped(): unknown;
}

interface Hold extends Pick<HoldOptions, "onDropped"> {
  sessions: OwnedSession[];
  expiryTimer: NodeJS.Timeout;
}

/** A held remote session costs a socket at most. */
const DEFAULT_MAX_HELD_REMOTE_SESSIONS = 1000;

/**
 * Passes a run's sessions from one turn to the next. A held child process gives up its slot for good and counts against
 * `maxHeldChildren` until it exits, so neither a hold nor an adoption ever waits for a slot.
 */
export class SessionHolds {
  readonly #options: McpPoolOptions;
  /** The latest turn of each run, until it ends. */
  readonly #activeTurns = new Map<string, RunSessions>();
  /** By run id, oldest first. */
  readonly #holds = new Map<string, Hold>();
  /** The held and the adopted sessions. */
  readonly #countedHandles = new Set<SessionHandle>();
  readonly #pendingDrops = new Set<Promise<unknown>>();

  constructor(options: McpPoolOptions) {
    this.#options = options;
  }

  /** Gives `run` the sessions of the previous turn, whether that turn has held them or has yet to end. */
  startTurn(run: RunSessions): void {
    const { runId } = run;
    if (runId === undefined) return;
    const sessions = this.#removeHold(runId)?.sessions ?? this.#activeTurns.get(runId)?.detachStatefulSessions() ?? [];
    this.#activeTurns.set(runId, run);
    run.adoptSessions(sessions);
    this.#countSessions(runId, sessions);
  }

  /** Closes the sessions of `run`. With `holdOptions`, those that have state stay open. */
  async endTurn(run: RunSessions, holdOptions?: HoldOptions): Promise<void> {
    const { runId } = run;
    if (runId !== undefined && this.#activeTurns.get(runId) === run) {
      this.#activeTurns.delete(runId);
      if (holdOptions && (run.hasOpenState() || run.hasLostState()))
        this.#addHold(runId, run.detachStatefulSessions(), holdOptions);
    }
    await run.close();
  }

  async releaseHold(runId: string): Promise<void> {
    await closeSessions(this.#removeHold(runId)?.sessions ?? []);
  }

  /** Resolves once the sessions have closed and every `onDropped` has settled. */
  async dropAllHolds(): Promise<void> {
    for (const runId of this.#holds.keys()) this.#dropHold(runId);
    await Promise.all(this.#pendingDrops);
  }

  #addHold(runId: string, sessions: OwnedSession[], { durationMs, onDropped }: HoldOptions): void {
    const expiryTimer = setTimeout(() => this.#dropHold(runId), durationMs).unref();
    this.#holds.set(runId, { sessions, onDropped, expiryTimer });
    // The last session ended just before the hold began.
    if (sessions.length === 0) this.#dropHold(runId);
    this.#countSessions(runId, sessions);
  }

  #countSessions(runId: string, sessions: readonly OwnedSession[]): void {
    for (const { handle } of sessions) {
      if (this.#countedHandles.has(handle)) continue;
      this.#countedHandles.add(handle);
      handle.releaseProcessSlot();
      void handle.closeStartedPromise.then(() => {
        this.#countedHandles.delete(handle);
        if (this.#holds.get(runId)?.sessions.some((owned) => owned.handle === handle)) this.#dropHold(runId);
      });
    }
    const { maxChildren, maxHeldChildren = maxChildren, maxHeldRemoteSessions } = this.#options;
    this.#evictHolds(runId, maxHeldChildren, (handle) => handle.isChild);
    this.#evictHolds(runId, maxHeldRemoteSessions ?? DEFAULT_MAX_HELD_REMOTE_SESSIONS, (handle) => !handle.isChild);
  }

  /** Drops the oldest holds until at most `maxCount` open handles match `isCounted`. */
  #evictHolds(newestRunId: string, maxCount: number, isCounted: (handle: SessionHandle) => boolean): void {
    const countHeld = (runId: string) =>
      this.#holds.get(runId)?.sessions.filter(({ handle }) => isCounted(handle)).length ?? 0;
    // A hold that exceeds `maxCount` by itself must not evict the others first.
    if (countHeld(newestRunId) > maxCount) this.#dropHold(newestRunId);
    let excessCount = [...this.#countedHandles].filter((handle) => isCounted(handle) && !handle.isDraining).length;
    excessCount -= maxCount;
    for (const runId of this.#holds.keys()) {
      if (excessCount <= 0) return;
      const heldCount = countHeld(runId);
      if (heldCount > 0) this.#dropHold(runId);
      excessCount -= heldCount;
    }
  }

  #dropHold(runId: string): void {
    const hold = this.#removeHold(runId);
    if (!hold) return;
    const notification = Promise.resolve()
      .then(hold.onDropped)
      .catch((error) =>
        this.#options.log.warn({ run: runId, reason: getErrorMessage(error) }, "Could not report dropped MCP sessions"),
      );
    const drop = Promise.allSettled([notification, closeSessions(hold.sessions)]);
    this.#pendingDrops.add(drop);
    void drop.then(() => this.#pendingDrops.delete(drop));
  }

  #removeHold(runId: string): Hold | undefined {
    const hold = this.#holds.get(runId);
    clearTimeout(hold?.expiryTimer);
    this.#holds.delete(runId);
    return hold;
  }
}
