import { Worker } from "bullmq";
import { Redis } from "ioredis";
import type { WorkerSettings } from "../workload.ts";

export const workerSettings: WorkerSettings = JSON.parse(process.argv[2] as string);

/** Consumes prompts from BullMQ, which stores each result. A peer writes no journal, usage records or logs. */
export function startQueueWorker(runPrompt: (prompt: string, id: string) => Promise<string>): void {
  const { queue, redisUrl, concurrency } = workerSettings;
  const connection = new Redis(redisUrl, { maxRetriesPerRequest: null });
  // A long lock, so that a peer that is slow under load does not lose jobs.
  new Worker<string>(queue, (job) => runPrompt(job.data, job.id as string), {
    connection,
    concurrency,
    lockDuration: 600_000,
  })
    .on("failed", (_job, error) => console.error(error))
    .on("error", console.error);
}
