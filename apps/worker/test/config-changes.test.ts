import { hashConfig } from "@errand/store";
import { callTool, GATEWAY_MODEL, replyByStep, replyWithError, startMcpServer } from "@errand/testkit";
import { createWorkerFixture, registerCleanup } from "./worker-fixture.ts";

test("a run that fell back and parked sends its approved write after model.fallbacks has changed", async () => {
  const { store, crm, submitRun, waitForRun, waitForEnd } = await createWorkerFixture({
    reply({ body, step }) {
      if (body.model === "retired/model") return replyWithError(404);
      return step === 0 ? callTool("crm__append", { text: "Approved" }) : "Done.";
    },
    approval: "ask",
  });
  // The worker's config has no fallbacks.
  const runId = await submitRun({}, { model: "retired/model", fallbacks: [GATEWAY_MODEL] });
  const { approvals } = await waitForRun(runId, ({ status }) => status === "waiting");
  await store.decideApproval(runId, { id: approvals[0].id, decision: "approve", by: "admin" });

  expect(await waitForEnd(runId)).toMatchObject({ status: "succeeded", model: GATEWAY_MODEL });
  expect(crm.calls).toEqual([{ tool: "append", arguments: { text: "Approved" } }]);
});

const reply = replyByStep(callTool("crm__append", { text: "a" }), "Done.");
const changeServer = (config, settings) => ({ ...config, servers: { crm: { ...config.servers.crm, ...settings } } });

test("an approved write is asked again if the server's URL has changed", async () => {
  const { store, config, crm, worker, addWorker, submitRun, waitForRun } = await createWorkerFixture({
    reply,
    approval: "ask",
  });
  const runId = await submitRun({}, {}, { configHash: hashConfig(config) });
  const { approvals } = await waitForRun(runId, ({ status }) => status === "waiting");
  await worker.stop();
  await store.decideApproval(runId, { id: approvals[0].id, decision: "approve", by: "admin" });

  const otherServer = registerCleanup(await startMcpServer());
  await addWorker({ config: changeServer(config, { url: otherServer.url }) });
  const run = await waitForRun(runId, ({ status }) => status === "waiting");
  expect(run.approvals[0].reason).toContain("needs approval again");
  expect([crm.calls, otherServer.calls]).toEqual([[], []]);
});

test("during a rolling restart, only a worker with the new config executes the new runs", async () => {
  const { store, config, crm, worker, addWorker, submitRun, waitForRun, waitForEnd } = await createWorkerFixture({
    reply,
  });
  await store.registerApiConfig(hashConfig(config));
  expect((await store.readStatus()).config_mismatch).toBeNull();

  const newConfig = changeServer(config, { tools: { append: { enabled: false } } });
  await store.registerApiConfig(hashConfig(newConfig));
  const submitNewRun = () => submitRun({}, {}, { configHash: hashConfig(newConfig) });
  const earlyRunId = await submitNewRun();
  await waitForRun(earlyRunId, ({ warnings }) => warnings[0]?.code === "config_mismatch");
  expect((await store.readStatus()).config_mismatch).toMatchObject({ workers: 1 });
  expect((await store.readStatus()).due).toBe(0);

  await addWorker({ config: newConfig });
  for (const runId of [earlyRunId, ...(await Promise.all(Array.from({ length: 20 }, submitNewRun)))])
    await waitForEnd(runId);
  // An old API replica restarts during the rollout.
  await store.registerApiConfig(hashConfig(config));
  for (const runId of await Promise.all(Array.from({ length: 10 }, submitNewRun))) await waitForEnd(runId);
  await store.registerApiConfig(hashConfig(newConfig));
  expect(crm.calls).toEqual([]);

  // An old API that is still up accepts a run after the last old worker has stopped.
  await worker.stop();
  await waitForEnd(await submitRun({}, {}, { configHash: hashConfig(config) }));
  expect((await store.readStatus()).config_mismatch).toBeNull();
});

test("after a rollback, the old config's workers execute the runs that the new one accepted", async () => {
  const { store, config, submitRun, waitForRun, waitForEnd } = await createWorkerFixture({ reply });
  const newConfigHash = hashConfig(changeServer(config, { timeout_s: 5 }));
  await store.registerApiConfig(newConfigHash);
  const runId = await submitRun({}, {}, { configHash: newConfigHash });
  await waitForRun(runId, ({ warnings }) => warnings.length > 0);
  await store.registerApiConfig(hashConfig(config));
  expect(await waitForEnd(runId)).toMatchObject({ status: "succeeded", warnings: [] });
});

test("a run for whose config no worker appears expires, with nothing sent", async () => {
  const { gateway, submitRun, waitForEnd } = await createWorkerFixture({
    config: { retention: { approvals_hours: 0.2 / 3600 } },
  });
  const run = await waitForEnd(await submitRun({}, {}, { configHash: "other" }));
  expect([run.error.code, gateway.requests]).toEqual(["expired", []]);
});
