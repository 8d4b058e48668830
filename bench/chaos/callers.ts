import { setTimeout as sleep } from "node:timers/promises";
import { type Client, ErrandError } from "../../packages/client/src/index.ts";
import type { Problem, Run } from "../../packages/protocol/src/index.ts";
import { ADMIN_KEY, waitUntil } from "../../packages/testkit/src/index.ts";
import type { Cluster } from "./cluster.ts";
import { createJobRequest } from "./job.ts";
import { situations } from "./situations.ts";

export const WAIT_OPTIONS = { timeoutMs: 400_000, intervalMs: 250 };
const CANCEL_INTERVAL_JOBS = 97;
const CONCURRENT_RETRIES = 3;
const RETRY_ROUNDS = 2;

export type Callers = ReturnType<typeof createCallers>;

/** The programs that submit jobs, cancel a few, and retry every job that fails. */
export function createCallers(cluster: Cluster, client: Client) {
  const acceptedRunIds = new Set<string>();
  /** Jobs that have one run or none: the caller cannot know which, and does not resubmit. */
  const abandonedJobIndexes = new Set<number>();
  const retriedRunIds = new Set<string>();
  const openRetries = new Set<Promise<void>>();

  function recordAcceptance(jobIndex: number, runId: string): void {
    acceptedRunIds.add(runId);
    if (jobIndex % CANCEL_INTERVAL_JOBS !== 0) return;
    void sleep(jobIndex % 500).then(() => client.cancel(runId).catch(() => {}));
  }

  const isRunStored = (runId: string) =>
    client.get(runId).then(
      () => true,
      (error) => (error.status === 404 ? false : Promise.reject(error)),
    );

  /** Returns false if no run was stored, so that resubmitting is safe. The client would add a key, so this uses fetch. */
  async function attemptWithoutKey(jobIndex: number): Promise<boolean> {
    let body: Partial<Run> & Partial<Omit<Problem, "status">>;
    try {
      const response = await fetch(`${cluster.url}/v1/runs`, {
        method: "POST",
        headers: { authorization: `Bearer ${ADMIN_KEY}`, "content-type": "application/json" },
        body: JSON.stringify(createJobRequest(jobIndex, cluster.webhook)),
      });
      body = (await response.json()) as typeof body;
      situations.add(
        "submissions without a key that got a 503 with no run_id",
        response.status === 503 && !body.run_id,
      );
    } catch (error) {
      if ((error as { cause?: { code?: string } }).cause?.code === "ECONNREFUSED") return false;
      situations.add("submissions without a key abandoned after a lost response");
      abandonedJobIndexes.add(jobIndex);
      return true;
    }
    const { id, run_id } = body;
    if (run_id) {
      const { isStored } = await waitUntil(async () => ({ isStored: await isRunStored(run_id) }), WAIT_OPTIONS);
      situations.add(`submissions without a key whose 503 named a ${isStored ? "stored" : "discarded"} run`);
      if (!isStored) return false;
    }
    const runId = id ?? run_id;
    if (runId) recordAcceptance(jobIndex, runId);
    return runId !== undefined;
  }

  /** Sends one retry without `force` until the API accepts or refuses it. Resolves when an accepted retry has ended. */
  async function retryRun(runId: string, idempotencyKey: string): Promise<void> {
    const response = await waitUntil(
      () =>
        client.retry(runId, { idempotencyKey }).catch((error: ErrandError) => {
          if (error.code === "run_wrote" || error.code === "run_not_ended") return error;
          throw error;
        }),
      WAIT_OPTIONS,
    );
    if (response instanceof ErrandError) {
      const cause = response.code === "run_wrote" ? "a run wrote" : "another retry was open";
      return situations.add(`retries refused because ${cause}`);
    }
    situations.add("retries accepted");
    acceptedRunIds.add(response.id);
    // The audit counts a retry that never ends as lost.
    await waitUntil(() => cluster.webhooksByRun.get(response.id)?.size, WAIT_OPTIONS).catch(() => {});
  }

  async function retryRepeatedly(runId: string): Promise<void> {
    for (let round = 0; round < RETRY_ROUNDS; round++) {
      const keys = Array.from({ length: CONCURRENT_RETRIES }, (_, index) => `retry-${runId}-${round}-${index}`);
      await Promise.all(keys.map((key) => retryRun(runId, key)));
    }
  }

  cluster.webhookEvents.on("run.failed", ({ id, retry_of }) => {
    if (retry_of || retriedRunIds.has(id)) return;
    retriedRunIds.add(id);
    const retries = retryRepeatedly(id).finally(() => openRetries.delete(retries));
    openRetries.add(retries);
  });

  return {
    acceptedRunIds,
    abandonedJobIndexes,
    getOpenRetryCount: () => openRetries.size,
    /** Resubmits with the same idempotency key until the API accepts the job. */
    async submitWithKey(jobIndex: number): Promise<void> {
      const { id } = await waitUntil(
        () => client.submit(createJobRequest(jobIndex, cluster.webhook), { idempotencyKey: `job-${jobIndex}` }),
        WAIT_OPTIONS,
      );
      recordAcceptance(jobIndex, id);
    },
    async submitWithoutKey(jobIndex: number): Promise<void> {
      situations.add("submissions without a key");
      await waitUntil(() => attemptWithoutKey(jobIndex), WAIT_OPTIONS);
    },
  };
}
