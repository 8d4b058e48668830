import { Worker } from "bullmq";
import type { Db } from "../db.ts";
import { BULLMQ_PREFIX, type Job, type QueueName } from "./jobs.ts";

export interface ConsumeOptions {
  concurrency: number;
  leaseMs: number;
  process(job: Job): Promise<void>;
  /** Called when a job's lock cannot be renewed. BullMQ does not interrupt the processor. */
  onLeaseLost?(id: string, turn: number): void;
}

export interface Consumer {
  /** Stops fetching jobs, and resolves when the active ones finish. May never resolve while Redis is down. */
  drain(): Promise<void>;
  disconnect(): void;
}

function parseJobId(jobId: string): [id: string, turn: number] {
  const [id = "", turn] = jobId.split(".");
  return [id, Number(turn)];
}

export function consume(db: Db, queue: QueueName, options: ConsumeOptions): Consumer {
  const connection = db.connector.createQueueingConnection();
  const worker = new Worker(
    queue,
    (job) => {
      const [id, turn] = parseJobId(job.id as string);
      return options.process({ id, turn, attempt: job.attemptsStarted, data: job.data });
    },
    {
      connection,
      prefix: db.prefix + BULLMQ_PREFIX,
      skipVersionCheck: true,
      concurrency: options.concurrency,
      lockDuration: options.leaseMs,
      stalledInterval: Math.ceil(options.leaseMs / 2),
      // Above this, BullMQ would fail a job without calling the processor. Takeovers are counted on the run instead.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: 500,
    },
  );
  worker.on("error", db.onError);
  worker.on("failed", (_job, error) => db.onError(error));
  worker.on("lockRenewalFailed", (jobIds) => {
    for (const jobId of jobIds) options.onLeaseLost?.(...parseJobId(jobId));
  });
  return { drain: () => worker.close(), disconnect: () => connection.disconnect() };
}
