import { Config, foldProgress, getTimestamp, type RunEvent } from "../../packages/protocol/src/index.ts";
import { openStore, type Store } from "../../packages/store/src/index.ts";
import { ADMIN_KEY, startErrand, startRedis } from "../../packages/testkit/src/index.ts";
import { formatMarkdownTable } from "../tokens/table.ts";
import { getUsedMemory } from "./used-memory.ts";

const BASELINE_RUN_COUNT = 10_000;
const BATCH_SIZE = 500;
const SAMPLE_COUNT = 21;
const { limits, retention } = Config.parse({});

const PATHS = [
  "/v1/runs",
  "/v1/runs?status=failed",
  "/v1/runs?customer=customer-7",
  "/v1/runs?key=key-3&agent=agent-1&status=succeeded",
  // The worst case: two filters that each match many runs, with an empty intersection.
  "/v1/runs?key=key-3&agent=agent-4&status=failed",
  "/v1/usage",
  "/v1/usage?group_by=key",
  "/v1/usage?group_by=customer",
  "/v1/status",
];

/** Stores a run through the store's API, spread over 10 keys, 7 agents and 1,000 customers. No model is called. */
async function storeRun(store: Store, index: number): Promise<void> {
  const request = {
    prompt: "Summarise 'Weekly Skill' and append it to 'Digest'.",
    customer: `customer-${index % 1000}`,
  };
  const draft = {
    key: `key-${index % 10}`,
    agent: `agent-${index % 7}`,
    model: "cheap",
    fallbacks: [],
    limits,
    request,
  };
  const creation = await store.createRun(draft);
  if (!("run" in creation))
    throw new Error(`createRun returned "conflict" for run ${index}, which has no idempotency key.`);
  const claim = await store.claimRun({ id: creation.run.id, turn: 1, attempt: 1, data: null });
  const failed = index % 20 === 0;
  const error = failed ? ({ code: "max_steps", message: "Out of steps." } as const) : null;
  const endedEvent: RunEvent = {
    type: "run.ended",
    at: getTimestamp(),
    status: failed ? "failed" : "succeeded",
    output: "Done.",
    error,
  };
  const progress = foldProgress([...(claim?.events ?? []), endedEvent]);
  if ((await claim?.journal.append([endedEvent], { progress })) !== "stored")
    throw new Error(`Appending run.ended to ${creation.run.id} failed.`);
}

async function startPopulatedStack(runCount: number) {
  const redis = await startRedis({ args: ["--appendonly", "no"] });
  const store = await openStore({ url: redis.url, retention });
  await store.runMaintenance({ worker: "bench", slots: BATCH_SIZE, leaseMs: 3_600_000 });
  for (let storedCount = 0; storedCount < runCount; storedCount += BATCH_SIZE) {
    await Promise.all(Array.from({ length: BATCH_SIZE }, (_, offset) => storeRun(store, storedCount + offset)));
    // No worker consumes the jobs, so delete them, as finishing a run would.
    const waitListKey = `${store.prefix}jobs:run:wait`;
    const jobs = await store.redis.lrange(waitListKey, 0, -1);
    await store.redis.unlink(waitListKey, ...jobs.map((job) => `${store.prefix}jobs:run:${job}`));
  }
  await store.close();
  return { redis, api: await startErrand({ command: "api", env: { REDIS_URL: redis.url } }) };
}

async function timeRequestMs(url: string): Promise<number> {
  const start = performance.now();
  const response = await fetch(url, { headers: { "x-api-key": ADMIN_KEY } });
  const body = await response.text();
  if (!response.ok) throw new Error(`${url}: ${body}`);
  return performance.now() - start;
}

const getMedian = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1] as number;

/** Alternates requests between the two stores, so that background load affects both equally. */
export async function timeRoutes(runCount: number): Promise<void> {
  const [baseline, large] = [await startPopulatedStack(BASELINE_RUN_COUNT), await startPopulatedStack(runCount)];
  const rows = [];
  for (const path of PATHS) {
    const times = { baseline: [] as number[], large: [] as number[] };
    for (let count = 0; count < SAMPLE_COUNT; count++) {
      times.baseline.push(await timeRequestMs(baseline.api.url + path));
      times.large.push(await timeRequestMs(large.api.url + path));
    }
    const [baselineMs, largeMs] = [getMedian(times.baseline), getMedian(times.large)];
    rows.push([`\`${path}\``, ...[baselineMs, largeMs, largeMs / baselineMs].map((value) => value.toFixed(1))]);
  }

  const headings = [
    "Route",
    ...[BASELINE_RUN_COUNT, runCount].map((count) => `ms at ${count.toLocaleString("en-US")}`),
    "Ratio",
  ];
  console.log(formatMarkdownTable(headings, rows));
  console.log(
    `${Math.round((await getUsedMemory(large.redis)) / runCount)} bytes of Redis a run, with a journal of two events`,
  );
  for (const { api, redis } of [baseline, large]) await api.stop().then(redis.stop);
}
