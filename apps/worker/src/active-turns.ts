import { setMaxListeners } from "node:events";
import type { Interruption } from "@errand/loop";
import type { Job } from "@errand/store";

/** The turns that this worker is executing, so that a cancel, a lost lease or a shutdown can abort them. */
export class ActiveTurns {
  isDraining = false;
  readonly #turns = new Map<AbortController, Job>();
  readonly #writes = new Set<Promise<unknown>>();
  readonly #writeController = new AbortController();

  constructor() {
    setMaxListeners(0, this.#writeController.signal);
  }

  get size(): number {
    return this.#turns.size;
  }

  listJobs(): Job[] {
    return [...this.#turns.values()];
  }

  async runTurn(job: Job, operation: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    this.#turns.set(controller, job);
    try {
      await operation(controller.signal);
    } finally {
      this.#turns.delete(controller);
    }
  }

  /** Aborts model calls and reads. A write that was sent continues. */
  interrupt(reason: Interruption, predicate: (job: Job) => boolean = () => true): void {
    for (const [controller, job] of this.#turns) if (predicate(job)) controller.abort(reason);
  }

  readonly runWrite = <Result>(send: (signal: AbortSignal) => Promise<Result>): Promise<Result> => {
    const write = send(this.#writeController.signal);
    this.#writes.add(write);
    return write.finally(() => this.#writes.delete(write));
  };

  abortWrites(): void {
    this.#writeController.abort("shutdown");
  }

  async waitForWrites(): Promise<void> {
    await Promise.allSettled(this.#writes);
  }
}
