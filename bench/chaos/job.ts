import type { RunRequest } from "../../packages/protocol/src/index.ts";
import type { ServerName } from "./config.ts";
import type { SCRIPTS } from "./model.ts";

export interface Job {
  script: keyof typeof SCRIPTS;
  server: ServerName;
}

/** Each weight is a number of jobs in 50. */
const JOB_WEIGHTS: [Job["script"], ServerName, weight: number][] = [
  ["write", "plain", 15],
  ["write", "gated", 4],
  ["write", "child", 4],
  ["selectAndWrite", "session", 4],
  ["selectAndWrite", "gated_session", 3],
  ["selectAndWrite", "gated_child", 1],
  ["repeat", "plain", 2],
  ["repeat", "gated", 1],
  ["repeat", "child", 1],
  ["repeatAfterOtherWrite", "plain", 2],
  ["repeatAfterOtherWrite", "child", 1],
  ["ignoreRejection", "plain", 2],
  ["ignoreRejectionAndTimeout", "plain", 1],
  ["writeAfterRejection", "plain", 1],
  ["ignoreTimeout", "child", 1],
  ["repeatAfterTimeout", "plain", 1],
  ["readAfterTimeout", "plain", 1],
  ["ignoreDenial", "gated", 1],
  ["writeOnFallback", "gated", 1],
  ["archiveIfOffered", "plain", 3],
];
const JOBS = JOB_WEIGHTS.flatMap(([script, server, weight]) => Array<Job>(weight).fill({ script, server }));
/** Coprime with the length of `JOBS`, so that a short range of indexes has jobs of many kinds. */
const JOB_STRIDE = 13;

export const getJob = (jobIndex: number): Job => JOBS[(jobIndex * JOB_STRIDE) % JOBS.length] as Job;

export const createJobRequest = (jobIndex: number, webhookUrl: string): RunRequest => ({
  prompt: `Job ${jobIndex}`,
  servers: [getJob(jobIndex).server],
  customer: `customer-${jobIndex % 7}`,
  webhook: { url: webhookUrl },
});

export const parseJobIndex = (prompt: string): number => Number(prompt.split(" ")[1]);
