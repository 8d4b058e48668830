import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { foldProgress } from "@errand/protocol";
import { startRedis, waitUntil } from "@errand/testkit";
import {
  createModelReplied,
  createModelStarted,
  createRunEnded,
  createStoreFixture,
  deferCleanup,
} from "./store-fixture.ts";

async function startDedicatedRedis(args = []) {
  const redis = await startRedis({ args });
  deferCleanup(redis.stop);
  return redis;
}

/** Forwards commands. For the next command that contains `dropReplyTo`, drops the reply and closes the socket. */
async function startLossyProxy(port) {
  const proxy = { droppedReplyCount: 0, dropReplyTo: undefined };
  const server = createServer((client) => {
    const upstream = connect(port, "127.0.0.1");
    let isDropping = false;
    client.on("data", (chunk) => {
      if (proxy.dropReplyTo && chunk.includes(proxy.dropReplyTo)) [isDropping, proxy.dropReplyTo] = [true, undefined];
      upstream.write(chunk);
    });
    upstream.on("data", (chunk) => {
      if (!isDropping) return client.write(chunk);
      proxy.droppedReplyCount += 1;
      client.destroy();
    });
    for (const socket of [client, upstream]) {
      socket.on("error", () => {}).on("close", () => [client, upstream].map((end) => end.destroy()));
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  deferCleanup(() => server.close());
  return Object.assign(proxy, { url: `redis://127.0.0.1:${server.address().port}` });
}

test("a claim or append whose reply is lost counts once", async () => {
  const proxy = await startLossyProxy((await startDedicatedRedis()).port);
  const { store, submitRun, claimRun, readEventTypes } = await createStoreFixture({ url: proxy.url });
  const id = await submitRun();
  proxy.dropReplyTo = "turn.started";
  const { journal } = await claimRun(id);
  for (const event of [createModelStarted(), createModelReplied(700), createRunEnded()]) {
    proxy.dropReplyTo = `"type":"${event.type}"`;
    expect(await journal.append([event])).toBe("stored");
  }
  expect(proxy.droppedReplyCount).toBe(4);
  expect(await readEventTypes(id)).toEqual(["turn.started", "model.started", "model.replied", "run.ended"]);
  expect((await store.readUsage()).total).toMatchObject({ runs: 1, cost_usd: 7e-7 });
});

test("with Redis killed a submission is rejected, an append is retried, and watchers are notified with null", async () => {
  const redis = await startDedicatedRedis();
  const { store, submitRun, claimRun } = await createStoreFixture({ url: redis.url });
  const id = await submitRun();
  const { journal } = await claimRun(id);
  const notifications = [];
  await store.watchRun(id, "changed", (status) => notifications.push(status));

  await redis.kill();
  await expect(submitRun()).rejects.toMatchObject({ name: "StoreUnavailableError", reason: "unreachable" });
  const appended = journal.append([createRunEnded()]);
  await redis.restart();

  expect(await appended).toBe("stored");
  expect((await store.readRun(id)).status).toBe("succeeded");
  await waitUntil(() => notifications.includes(null));
});

test("an unsubscribe that fails during an outage is retried after the reconnect", async () => {
  const redis = await startDedicatedRedis();
  const { store, submitRun } = await createStoreFixture({ url: redis.url });
  const [stoppedRunId, watchedRunId] = [await submitRun(), await submitRun()];
  let resubscribed = false;
  await store.watchRun(watchedRunId, "rested", () => {
    resubscribed = true;
  });
  const stop = await store.watchRun(stoppedRunId, "rested", () => {});

  await redis.kill();
  stop();
  // Longer than UNSUBSCRIBE_DELAY_MS.
  await sleep(1200);
  await redis.restart();

  await waitUntil(() => resubscribed && store.redis.status === "ready");
  const listChannels = () => store.redis.pubsub("CHANNELS", "*rested:*");
  await waitUntil(async () => (await listChannels()).length === 1);
  expect(await listChannels()).toEqual([`${store.prefix}rested:${watchedRunId}`]);
});

test("a takeover that follows an outage is not counted against the run", async () => {
  const redis = await startDedicatedRedis();
  const { store, submitRun, claimRun } = await createStoreFixture({ url: redis.url });
  const id = await submitRun();
  await claimRun(id, 1);
  expect((await claimRun(id, 2)).takeovers).toBe(1);
  await redis.restart();
  await waitUntil(() => store.readRun(id));
  expect((await claimRun(id, 3)).takeovers).toBe(1);
});

test("a command to an unresponsive Redis times out", async () => {
  const redis = await startDedicatedRedis();
  const { submitRun } = await createStoreFixture({ url: redis.url });
  process.kill(redis.pid, "SIGSTOP");
  await expect(submitRun()).rejects.toMatchObject({ name: "StoreUnavailableError" });
});

test("a nearly full Redis rejects new runs and lets active runs finish", async () => {
  const redis = await startDedicatedRedis(["--maxmemory", "12mb"]);
  const { store, submitRun, claimRun } = await createStoreFixture({ url: redis.url });
  const id = await submitRun();
  const fillRedis = async () => {
    for (let count = 0; count < 200; count++) await submitRun({ prompt: "x".repeat(100_000) });
  };
  await expect(fillRedis()).rejects.toMatchObject({ name: "StoreUnavailableError", reason: "full" });
  await (await claimRun(id)).journal.append([createRunEnded("y".repeat(100_000))]);
  expect((await store.readRun(id)).status).toBe("succeeded");
});

test("an evicting Redis, a newer format and a wrong password are rejected with specific errors", async () => {
  const { url } = await startDedicatedRedis();
  const { store } = await createStoreFixture({ url, prefix: "{own}" });
  await store.redis.set("{own}:format", 99);
  await expect(createStoreFixture({ url, prefix: "{own}" })).rejects.toThrow(/format 99.*Upgrade/);
  await store.redis.config("SET", "maxmemory-policy", "volatile-lru");
  await expect(createStoreFixture({ url })).rejects.toThrow(/volatile-lru.*noeviction/);
  await store.redis.config("SET", "requirepass", "right");
  await expect(createStoreFixture({ url: url.replace("//", "//:wrong@") })).rejects.toThrow(/WRONGPASS/);
});

test("a submission whose reply is lost is accepted, once", async () => {
  const proxy = await startLossyProxy((await startDedicatedRedis()).port);
  const { store, submitRun, createRun } = await createStoreFixture({ url: proxy.url });
  await submitRun();
  proxy.dropReplyTo = "Lose this";
  const { outcome, run } = await createRun({ prompt: "Lose this" });
  expect([proxy.droppedReplyCount, outcome]).toEqual([1, "created"]);
  expect((await store.listRuns({ limit: 10 })).data.map(({ id }) => id)).toEqual([run.id, expect.any(String)]);
});

test("after an outage a takeover lets the previous lease holder store its reply, and the outage is reported once", async () => {
  const redis = await startDedicatedRedis();
  const errors = [];
  const { store, submitRun, claimRun } = await createStoreFixture({
    url: redis.url,
    onError: ({ code }) => errors.push(code),
  });
  const id = await submitRun();
  const { journal } = await claimRun(id);
  await journal.append([createModelStarted()]);

  await redis.kill();
  const appended = journal.append([createModelReplied()]);
  let retryCount = 0;
  store.redis.on("reconnecting", () => retryCount++);
  await waitUntil(() => retryCount > 3);
  const takeover = new Promise((resolve) => {
    store.redis.once("ready", () => resolve(store.claimRun({ id, turn: 1, attempt: 2 })));
  });
  await redis.restart();

  expect(await appended).toBe("stored");
  expect(foldProgress((await takeover).events)).toMatchObject({ stepCount: 1, openModelCall: null });
  expect(errors.filter((code) => code === "ECONNREFUSED")).toHaveLength(1);
});
