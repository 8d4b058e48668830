import { createStoreFixture } from "./store-fixture.ts";

const secondsToDays = (seconds) => seconds / 86_400;
const webhook = { url: "http://127.0.0.1:1/hook" };

test("a run reads the same after its journal has expired", async () => {
  const { store, submitRun, finishRun, runMaintenanceUntil } = await createStoreFixture({
    retention: { journals_days: secondsToDays(0.1) },
  });
  const id = await finishRun(await submitRun());
  const before = await store.readRun(id);
  await runMaintenanceUntil(async () => (await store.readEvents(id)).length === 0);
  expect(await store.readRun(id)).toEqual(before);
});

test("expired runs leave nothing behind but the ledger", async () => {
  const retention = { runs_days: secondsToDays(0.1), idempotency_hours: 0.1 / 3600 };
  const { store, submitRun, finishRun, getJob, runMaintenanceUntil } = await createStoreFixture({ retention });
  const ids = [];
  for (let count = 0; count < 5; count++) {
    ids.push(await finishRun(await submitRun({ customer: `c${count}`, webhook }, { idempotencyKey: `i${count}` })));
  }
  const undeliveredRunId = await finishRun(await submitRun({ webhook }));
  const recordDelivery = async (id) =>
    store.recordAttempt(
      await getJob(`msg_${id.slice(4)}_4`),
      { at: new Date().toISOString() },
      { status: "delivered" },
    );
  for (const id of ids) await recordDelivery(id);

  await runMaintenanceUntil(async () => (await store.listRuns({ limit: 10 })).data.length === 1);
  expect((await store.readRun(undeliveredRunId)).webhook.status).toBe("pending");
  await recordDelivery(undeliveredRunId);
  await runMaintenanceUntil(async () => (await store.readRun(undeliveredRunId)) === null);

  const remainingKeys = (await store.redis.keys(`${store.prefix}*`)).map((key) => key.slice(store.prefix.length));
  expect(remainingKeys.filter((key) => !/^(jobs|ledger|spent):/.test(key)).sort()).toEqual([
    "configs",
    "format",
    "heartbeats",
    "slots",
    "webhooks_pending",
  ]);
  expect((await store.readUsage()).total.runs).toBe(6);
});
