// One process serves every API key. These primitives keep the work of one key from delaying the others.

interface Partition {
  usedWeight: number;
  waiters: { weight: number; resolve(): void }[];
}

/** A weighted FIFO semaphore for each key. No `weight` may exceed `capacity`. */
export class KeyedSemaphore {
  readonly #capacity: number;
  readonly #partitions = new Map<string, Partition>();

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Resolves to a function that releases `amount` of the acquired weight, by default all that remains. */
  async acquire(key: string, weight = 1): Promise<(amount?: number) => void> {
    const partition = this.#partitions.get(key) ?? { usedWeight: 0, waiters: [] };
    this.#partitions.set(key, partition);
    if (partition.waiters.length === 0 && partition.usedWeight + weight <= this.#capacity)
      partition.usedWeight += weight;
    else await new Promise<void>((resolve) => partition.waiters.push({ weight, resolve }));

    let heldWeight = weight;
    return (amount = heldWeight) => {
      const releasedWeight = Math.min(amount, heldWeight);
      if (releasedWeight <= 0) return;
      heldWeight -= releasedWeight;
      partition.usedWeight -= releasedWeight;
      this.#resumeWaiters(key, partition);
    };
  }

  async runTask<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const release = await this.acquire(key);
    try {
      return await task();
    } finally {
      release();
    }
  }

  #resumeWaiters(key: string, partition: Partition): void {
    for (let next = partition.waiters[0]; next; next = partition.waiters[0]) {
      if (partition.usedWeight + next.weight > this.#capacity) return;
      partition.waiters.shift();
      partition.usedWeight += next.weight;
      next.resolve();
    }
    if (partition.usedWeight === 0) this.#partitions.delete(key);
  }
}

/** The fraction of the event loop's time that one key's throttled tasks may use. */
const EVENT_LOOP_SHARE = 1 / 3;
/** A key is not delayed until it is this far ahead of its share. */
const BURST_MS = 20;
/** A task's duration is wall-clock time, which includes any suspension of the process. */
const MAX_CHARGED_MS = 100;

const throttledTasks = new KeyedSemaphore(1);
/** By key, the `performance.now()` at which its share has covered the tasks so far. */
const repaymentTimes = new Map<string, number>();

/** Runs the synchronous `task`, after a delay if `apiKeyId` has exceeded its share of the event loop. */
export function runThrottled<Result>(apiKeyId: string, task: () => Result): Promise<Result> {
  return throttledTasks.runTask(apiKeyId, async () => {
    const repaymentTime = repaymentTimes.get(apiKeyId) ?? 0;
    const delayMs = repaymentTime - BURST_MS - performance.now();
    if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
    const startTime = performance.now();
    try {
      return task();
    } finally {
      const chargedMs = Math.min(performance.now() - startTime, MAX_CHARGED_MS);
      repaymentTimes.set(apiKeyId, Math.max(repaymentTime, startTime) + chargedMs / EVENT_LOOP_SHARE);
    }
  });
}
