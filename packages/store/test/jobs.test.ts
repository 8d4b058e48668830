import { Queue } from "bullmq";
import { createStoreFixture, deferCleanup } from "./store-fixture.ts";

/** Every key of a queue with its content, leaving out what depends on the time. */
async function readQueueData(redis, queue) {
  const content = {};
  for (const key of await redis.keys(`${queue}:*`)) {
    const read = {
      string: () => redis.get(key),
      list: () => redis.lrange(key, 0, -1),
      zset: () => redis.zrange(key, 0, -1, "WITHSCORES"),
      stream: async () => (await redis.xrange(key, "-", "+")).map(([, fields]) => fields),
      async hash() {
        const { timestamp, opts, version, ...fields } = await redis.hgetall(key);
        const { jobId, ...options } = JSON.parse(opts ?? "{}");
        return { ...fields, options, isRecent: timestamp && Math.abs(Date.now() - timestamp) < 60_000 };
      },
    }[await redis.type(key)];
    content[key.slice(queue.length)] = await read();
  }
  return content;
}

test("a submission stores its job at once, exactly as BullMQ's own queue.add would", async () => {
  const { store, submitRun } = await createStoreFixture();
  const id = await submitRun();
  const actual = await readQueueData(store.redis, `${store.prefix}jobs:run`);

  const prefix = `${store.prefix}reference`;
  const queue = new Queue("run", { connection: store.redis, prefix, streams: { events: { maxLen: 10 } } });
  deferCleanup(() => queue.close());
  await queue.waitUntilReady();
  await queue.add("run", null, { jobId: `${id}.1`, removeOnComplete: true, removeOnFail: true });

  expect(actual[":wait"]).toEqual([`${id}.1`]);
  expect(actual).toEqual(await readQueueData(store.redis, `${prefix}:run`));
});

test("one maintenance batch admits at most 500 runs across all keys, and reports that more are due", async () => {
  const { store, submitRun, runMaintenance } = await createStoreFixture({ slots: 0 });
  await Promise.all(Array.from({ length: 1200 }, (_, index) => submitRun({}, { key: `key-${index % 4}` })));
  const runMaintenanceBatch = async () => [
    await runMaintenance(1000),
    await store.redis.llen(`${store.prefix}jobs:run:wait`),
  ];
  expect(await runMaintenanceBatch()).toEqual([true, 500]);
  expect(await runMaintenanceBatch()).toEqual([true, 1000]);
  expect(await runMaintenanceBatch()).toEqual([false, 1200]);
});
