import { waitUnlessAborted } from "../errors.ts";
import type { Session } from "../transports/session.ts";
import type { EvictableProcess, ProcessLimiter, ReleaseSlot, SlotReservation } from "./process-limiter.ts";

export interface SessionHandleOptions {
  openSession(signal: AbortSignal): Promise<Session>;
  /** For a session that is a child process. */
  processLimiter?: ProcessLimiter;
  /** Set if a run owns the handle. Otherwise the pool owns it, and closes it after `idleMs` without use. */
  reservation?: SlotReservation;
  idleMs: number;
  /** Every handle that still holds a session or a slot. A handle adds and removes itself. */
  openHandles: Set<SessionHandle>;
}

/** The lifecycle of one session, from opening to closing, with its process slot and reference count. */
export class SessionHandle implements EvictableProcess {
  session?: Session;
  #isDraining = false;
  #activeOperationCount = 0;
  #lastUsedAt = performance.now();
  #idleTimer?: NodeJS.Timeout;
  #releaseProcessSlot?: ReleaseSlot;
  #closePromise?: Promise<void>;
  readonly #closeStarted = Promise.withResolvers<void>();
  readonly #options: SessionHandleOptions;
  readonly #openController = new AbortController();
  readonly #sessionPromise: Promise<Session>;

  constructor(options: SessionHandleOptions) {
    this.#options = options;
    options.openHandles.add(this);
    this.#sessionPromise = this.#openSession();
    this.#sessionPromise.catch(() => this.close());
  }

  /** A draining handle finishes its active operations and must not be given new ones. */
  get isDraining(): boolean {
    return this.#isDraining || this.session?.isClosed === true;
  }

  get isChild(): boolean {
    return this.#options.processLimiter !== undefined;
  }

  /** Resolves when the handle starts to close, whichever side ended the session. */
  get closeStartedPromise(): Promise<void> {
    return this.#closeStarted.promise;
  }

  get idleMs(): number {
    return this.#activeOperationCount > 0 ? 0 : performance.now() - this.#lastUsedAt;
  }

  async useSession<T>(operation: (session: Session) => T | Promise<T>, signal?: AbortSignal): Promise<T> {
    this.#activeOperationCount++;
    try {
      return await operation(this.session ?? (await waitUnlessAborted(this.#sessionPromise, signal)));
    } finally {
      this.#activeOperationCount--;
      if (this.#activeOperationCount === 0) this.#startIdleTimer();
    }
  }

  closeWhenIdle(): void {
    this.#isDraining = true;
    if (this.#activeOperationCount === 0) void this.close();
  }

  /** Transfers ownership of an open, unused session to the caller. */
  detachSession(): Session | undefined {
    const { session } = this;
    if (!session || this.isDraining || this.#activeOperationCount > 0) return undefined;
    this.#isDraining = true;
    this.#closePromise = Promise.resolve();
    this.#releaseResources();
    return session;
  }

  /** Stops counting the child process against the limit. The process keeps running. */
  releaseProcessSlot(): void {
    this.#releaseProcessSlot?.();
  }

  close(): Promise<void> {
    this.#isDraining = true;
    this.#closeStarted.resolve();
    this.#closePromise ??= this.#closeSession();
    return this.#closePromise;
  }

  async #openSession(): Promise<Session> {
    const { openSession, processLimiter, reservation } = this.#options;
    this.#releaseProcessSlot = await processLimiter?.acquireSlot(reservation ?? this, this.#openController.signal);
    this.session = await openSession(this.#openController.signal);
    void this.session.closePromise.then(() => this.close());
    return this.session;
  }

  #startIdleTimer(): void {
    this.#lastUsedAt = performance.now();
    if (this.isDraining || !this.session) this.closeWhenIdle();
    else if (!this.#options.reservation) {
      this.#idleTimer ??= setTimeout(
        () => this.#activeOperationCount === 0 && this.closeWhenIdle(),
        this.#options.idleMs,
      ).unref();
      this.#idleTimer.refresh();
    }
  }

  async #closeSession(): Promise<void> {
    if (!this.session) this.#openController.abort();
    const session = await this.#sessionPromise.catch(() => undefined);
    await session?.close();
    this.#releaseResources();
  }

  #releaseResources(): void {
    clearTimeout(this.#idleTimer);
    this.#options.openHandles.delete(this);
    this.releaseProcessSlot();
  }
}
