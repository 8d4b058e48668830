/** A queue is named after the id prefix of its jobs. Each worker also has a queue of its own for runs. */
export type QueueName = "run" | `run-${string}` | "msg" | "ask";

/**
 * One turn of a task. BullMQ increments `attempt` each time it dispatches the job; `turn` and `attempt` form an epoch.
 */
export interface Job {
  id: string;
  turn: number;
  attempt: number;
  data: unknown;
}

/** Follows the store's prefix in the names of BullMQ's keys, here and in lua/includes/jobs.lua. */
export const BULLMQ_PREFIX = "jobs";
