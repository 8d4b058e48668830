import { callTool, neverReply, replyByStep, replyWithError, waitUntil } from "@errand/testkit";
import { createWorkerFixture } from "./worker-fixture.ts";

test("a cancel from another connection aborts a model call, and the call is charged as an estimate", async () => {
  const { store, gateway, submitRun, waitForEnd } = await createWorkerFixture({ reply: neverReply });
  const id = await submitRun();
  await waitUntil(() => gateway.requests.length === 1);
  await store.cancelRun(id);
  expect(await waitForEnd(id)).toMatchObject({ status: "cancelled", cost: { source: "estimated" } });
  await waitUntil(() => gateway.requests[0].aborted);
});

test("a cancel lets a sent write finish, and reports it", async () => {
  const { store, crm, gateway, submitRun, waitForEnd } = await createWorkerFixture({
    reply: replyByStep(callTool("crm__append", { text: "x", delay_ms: 500 })),
  });
  const id = await submitRun();
  await waitUntil(() => crm.calls.length === 1);
  await store.cancelRun(id);
  expect(await waitForEnd(id)).toMatchObject({ status: "cancelled", tool_calls: [{ status: "ok" }] });
  expect(gateway.requests).toHaveLength(1);
});

test("a stopping worker lets the call finish and requeues the run, so nothing is billed twice", async () => {
  const { crm, gateway, worker, addWorker, submitRun, waitForEnd, store } = await createWorkerFixture({
    reply: replyByStep(callTool("crm__append", { text: "x", delay_ms: 300 }), "Written."),
  });
  const id = await submitRun();
  await waitUntil(() => crm.calls.length === 1);
  await worker.stop();
  expect(await store.readStatus()).toMatchObject({ queued: 1, running: 0, workers: 0, due: 1 });

  await addWorker();
  expect(await waitForEnd(id)).toMatchObject({ status: "succeeded", tool_calls: [{ status: "ok" }], warnings: [] });
  expect([crm.calls.length, gateway.requests.length]).toEqual([1, 2]);
});

test("exhausted credit pauses the backlog instead of failing it, and it resumes automatically", async () => {
  const { store, gateway, submitRun, waitForEnd } = await createWorkerFixture({
    reply: () => replyWithError(402, { message: "Insufficient credits" }),
    config: { worker: { concurrency: 2 } },
  });
  const ids = await Promise.all(Array.from({ length: 30 }, () => submitRun()));
  const { paused } = await waitUntil(async () => {
    const status = await store.readStatus();
    return status.paused && status.queued === 30 && status;
  });
  expect(paused.reason).toContain("Insufficient credits");
  expect(gateway.requests.length).toBeLessThan(6);

  gateway.reply = () => "Done.";
  expect((await Promise.all(ids.map(waitForEnd))).map(({ status }) => status)).toEqual(ids.map(() => "succeeded"));
});

test("a run that stalls for too long expires, and its error names the cause", async () => {
  const { submitRun, waitForEnd } = await createWorkerFixture({
    reply: () => replyWithError(402, { message: "Insufficient credits" }),
    config: { retention: { approvals_hours: 0.5 / 3600 } },
  });
  expect((await waitForEnd(await submitRun())).error).toEqual({
    code: "expired",
    message: expect.stringContaining("credits"),
  });
});

test("a run that loses five workers in a row fails as worker_lost", async () => {
  const { store, gateway, submitRun, addWorker, waitForEnd } = await createWorkerFixture({ idle: true });
  await store.runMaintenance({ worker: "gone", slots: 1, leaseMs: 1000 });
  const id = await submitRun();
  for (let attempt = 1; attempt <= 5; attempt++) await store.claimRun({ id, turn: 1, attempt });
  await addWorker();
  expect((await waitForEnd(id)).error.code).toBe("worker_lost");
  expect(gateway.requests).toEqual([]);
});

test("a run whose agent was deleted fails as agent_not_found", async () => {
  const { submitRun, waitForEnd } = await createWorkerFixture();
  expect((await waitForEnd(await submitRun({}, { agent: "deleted" }))).error.code).toBe("agent_not_found");
});

test("under concurrency a daily budget is never exceeded, and is almost fully spent", async () => {
  const { store, submitRun, waitForEnd } = await createWorkerFixture({ config: { worker: { concurrency: 50 } } });
  const budget = 0.002;
  await store.redis.hset(`${store.prefix}key:tenant`, "budget_nanos", budget * 1e9);
  const ids = await Promise.all(Array.from({ length: 150 }, () => submitRun({}, { key: "tenant" })));
  const runs = await Promise.all(ids.map(waitForEnd));

  expect(new Set(runs.map(({ status, error }) => error?.code ?? status))).toEqual(
    new Set(["succeeded", "budget_exceeded"]),
  );
  const spent = (await store.readSpend()).get("tenant");
  expect(spent).toBeLessThanOrEqual(budget);
  expect(spent).toBeGreaterThan(budget - 0.0005);
});
