import { getRetryDelayMs, RETRY_POLICIES, type Run } from "@errand/protocol";
import { type Caller, type RunChannel, StoreUnavailableError } from "@errand/store";
import { canViewRun } from "./authorize.ts";
import type { RunContext } from "./context.ts";
import { createRunNotFoundError } from "./problem-error.ts";

/** The dependencies of the operations that block until a run changes. */
export interface WatchContext extends RunContext {
  watchers: RunWatchers;
}

export interface WatchOptions {
  /** Returns the caller's current identity, or throws a `ProblemError` if its key or its scope is no longer valid. */
  reauthorize: () => Promise<Caller>;
  /** Ends the watch. It does not cancel the run. */
  signal?: AbortSignal;
}

/** One caller's subscription to a run's changes, and to changes of the caller's own access. */
export interface RunWatcher {
  /** True once the watcher's signal has aborted or its `RunWatchers` has closed. */
  readonly isAborted: boolean;
  /**
   * Subscribes before it calls `read`, so that no later change is missed. Throws a `ProblemError` if the caller has lost
   * access to the run. Undefined while Redis is unavailable.
   */
  readSubscribed<Result>(read: () => Promise<Result>): Promise<Result | undefined>;
  /** Resolves to true when the run should be read again, or to false after `timeoutMs`. */
  waitForChange(timeoutMs: number): Promise<boolean>;
  close(): void;
}

/** Tracks the open waits and event streams of a process, so that shutdown can abort them. */
export class RunWatchers {
  // A Set, because adding a listener to a shared AbortSignal takes time linear in its listener count.
  readonly #abortCallbacks = new Set<() => void>();
  readonly #context: RunContext;
  #isClosed = false;

  constructor(context: RunContext) {
    this.#context = context;
  }

  get size(): number {
    return this.#abortCallbacks.size;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Aborts every open watcher, and every watcher that is opened later. */
  close(): void {
    this.#isClosed = true;
    for (const abort of this.#abortCallbacks) abort();
  }

  open(caller: Caller, run: Run, channel: RunChannel, { reauthorize, signal }: WatchOptions): RunWatcher {
    const { store } = this.#context;
    let isAborted = this.#isClosed || signal?.aborted === true;
    let isStale = false;
    let failedReadCount = 0;
    let resolveWait: (() => void) | undefined;
    let unsubscribeRun: (() => void) | undefined;
    let unsubscribeAccess: (() => void) | undefined;
    let gracePeriodTimer: NodeJS.Timeout | undefined;

    const markStale = () => {
      isStale = true;
      resolveWait?.();
    };
    const abort = () => {
      isAborted = true;
      markStale();
    };
    const requireAccess = async () => {
      const currentCaller = await reauthorize();
      if (!(await canViewRun(this.#context, currentCaller, run))) throw createRunNotFoundError(run.id);
      // Nothing is published when a grace period ends.
      clearTimeout(gracePeriodTimer);
      if (currentCaller.expiresInMs) gracePeriodTimer = setTimeout(markStale, currentCaller.expiresInMs);
    };
    this.#abortCallbacks.add(abort);
    signal?.addEventListener("abort", abort);

    return {
      get isAborted() {
        return isAborted;
      },
      readSubscribed: async (read) => {
        try {
          unsubscribeAccess ??= await store.watchAccess(caller.id, markStale);
          unsubscribeRun ??= await store.watchRun(run.id, channel, markStale);
          isStale = false;
          const result = await read();
          // After the read, so that `result` contains nothing that was stored after the caller lost access.
          await requireAccess();
          failedReadCount = 0;
          return result;
        } catch (error) {
          if (!(error instanceof StoreUnavailableError)) throw error;
          isStale = false;
          failedReadCount += 1;
          return undefined;
        }
      },
      async waitForChange(timeoutMs) {
        if (isStale || isAborted) return true;
        const isRetry = failedReadCount > 0;
        const delayMs = isRetry ? getRetryDelayMs(RETRY_POLICIES.redis, failedReadCount - 1) : timeoutMs;
        const { promise, resolve } = Promise.withResolvers<void>();
        resolveWait = resolve;
        const timer = setTimeout(resolve, Math.min(delayMs, timeoutMs));
        await promise;
        clearTimeout(timer);
        return isStale || isRetry;
      },
      close: () => {
        this.#abortCallbacks.delete(abort);
        signal?.removeEventListener("abort", abort);
        clearTimeout(gracePeriodTimer);
        unsubscribeAccess?.();
        unsubscribeRun?.();
      },
    };
  }
}
