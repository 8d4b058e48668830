import { createConnectAbortedError } from "../errors.ts";

/** The maximum number of child processes that one run may need at once, and the number that it has. */
export interface SlotReservation {
  readonly maxCount: number;
  heldCount: number;
}

/** A child process that the pool owns. It can be evicted, because it holds no run's state. */
export interface EvictableProcess {
  readonly isDraining: boolean;
  /** 0 while it is in use. */
  readonly idleMs: number;
  closeWhenIdle(): void;
}

export type SlotOwner = SlotReservation | EvictableProcess;
export type ReleaseSlot = () => void;

/** A shared server between two calls is not evicted, since restarting it costs more than waiting. */
const MIN_EVICTION_IDLE_MS = 1000;
const RECHECK_INTERVAL_MS = 250;

const isReservation = (owner: SlotOwner): owner is SlotReservation => "maxCount" in owner;

/**
 * Limits the number of child processes. A run keeps its processes until its turn ends, so two runs that each hold one
 * and request another could deadlock. The banker's algorithm prevents that: a run gets a slot only while the rest of
 * its reservation is available, so the run granted last can always finish. A run whose reservation exceeds
 * `maxProcesses` runs alone.
 */
export class ProcessLimiter {
  readonly #maxProcesses: number;
  readonly #activeReservations = new Set<SlotReservation>();
  readonly #pooledProcesses = new Set<EvictableProcess>();
  readonly #waiters = new Set<{ owner: SlotOwner; grantSlot(): void }>();
  #runSlotCount = 0;
  #recheckTimer?: NodeJS.Timeout;

  constructor(maxProcesses: number) {
    this.#maxProcesses = maxProcesses;
  }

  acquireSlot(owner: SlotOwner, signal: AbortSignal): Promise<ReleaseSlot> {
    return new Promise((resolve, reject) => {
      if (signal.aborted) return reject(createConnectAbortedError());
      const onAbort = () => {
        this.#waiters.delete(waiter);
        reject(createConnectAbortedError());
        this.#grantWaiters();
      };
      const grantSlot = () => {
        this.#waiters.delete(waiter);
        signal.removeEventListener("abort", onAbort);
        resolve(this.#allocateSlot(owner));
      };
      const waiter = { owner, grantSlot };
      signal.addEventListener("abort", onAbort);
      this.#waiters.add(waiter);
      this.#grantWaiters();
    });
  }

  #allocateSlot(owner: SlotOwner): ReleaseSlot {
    this.#updateSlotCount(owner, 1);
    let isReleased = false;
    return () => {
      if (isReleased) return;
      isReleased = true;
      this.#updateSlotCount(owner, -1);
      this.#grantWaiters();
    };
  }

  #updateSlotCount(owner: SlotOwner, delta: 1 | -1): void {
    if (!isReservation(owner))
      return void (delta > 0 ? this.#pooledProcesses.add(owner) : this.#pooledProcesses.delete(owner));
    owner.heldCount += delta;
    this.#runSlotCount += delta;
    if (owner.heldCount > 0) this.#activeReservations.add(owner);
    else this.#activeReservations.delete(owner);
  }

  #grantWaiters(): void {
    let hasBlockedWaiter = false;
    let needsEviction = false;
    for (const { owner, grantSlot } of this.#waiters) {
      // Runs without a process are served in FIFO order, so that small reservations cannot starve a large one.
      if (hasBlockedWaiter && isReservation(owner) && owner.heldCount === 0) continue;
      const availableCount = this.#getLimit(owner) - this.#runSlotCount;
      const isSafe = availableCount >= (isReservation(owner) ? Math.max(1, owner.maxCount - owner.heldCount) : 1);
      if (isSafe && availableCount > this.#pooledProcesses.size) grantSlot();
      else {
        hasBlockedWaiter = true;
        needsEviction ||= isSafe;
      }
    }
    clearTimeout(this.#recheckTimer);
    if (!needsEviction) return;
    this.#recheckTimer = setTimeout(() => this.#grantWaiters(), RECHECK_INTERVAL_MS);
    this.#evictIdleProcess();
  }

  #getLimit(owner: SlotOwner): number {
    const reservations = isReservation(owner) ? [owner] : [...this.#activeReservations];
    return Math.max(this.#maxProcesses, ...reservations.map(({ maxCount }) => maxCount));
  }

  #evictIdleProcess(): void {
    const pooledProcesses = [...this.#pooledProcesses].sort((a, b) => b.idleMs - a.idleMs);
    const [longestIdle] = pooledProcesses;
    if (!longestIdle || pooledProcesses.some(({ isDraining }) => isDraining)) return;
    const waitingOwners = [...this.#waiters].map(({ owner }) => owner);
    // The waiter for a pooled process is the process and not its run, so any active reservation may be blocked.
    const isDeadlocked =
      !waitingOwners.every(isReservation) ||
      [...this.#activeReservations].every((reservation) => waitingOwners.includes(reservation));
    if (isDeadlocked || longestIdle.idleMs >= MIN_EVICTION_IDLE_MS) longestIdle.closeWhenIdle();
  }
}
