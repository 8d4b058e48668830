import { setTimeout as sleep } from "node:timers/promises";
import { startRedis, waitUntil } from "@errand/testkit";
import { createWorkerFixture, registerCleanup } from "./worker-fixture.ts";

test("runs survive a Redis that is full for many lease durations, without failing as worker_lost", async () => {
  const redis = registerCleanup(await startRedis());
  const pendingReply = Promise.withResolvers();
  const { gateway, submitRun, waitForEnd, addWorker } = await createWorkerFixture({
    redis: { url: redis.url },
    reply: () => pendingReply.promise,
    config: { worker: { lease_s: 0.5 } },
  });
  await addWorker();
  const ids = await Promise.all(Array.from({ length: 10 }, () => submitRun()));
  await waitUntil(() => gateway.requests.length >= ids.length);

  await redis.sendCommand("CONFIG", "SET", "maxmemory", "1");
  // The duration of the outage, not a wait for a condition.
  await sleep(6000);
  await redis.sendCommand("CONFIG", "SET", "maxmemory", "0");
  pendingReply.resolve("Done.");
  const runs = await Promise.all(ids.map(waitForEnd));
  expect(runs.map(({ status, error }) => error?.code ?? status)).toEqual(ids.map(() => "succeeded"));
});
