import { CANCELLED_OUTCOME } from "@errand/protocol";
import { waitUntil } from "@errand/testkit";
import {
  createModelReplied,
  createModelStarted,
  createRunParked,
  createStoreFixture,
  deferCleanup,
} from "./store-fixture.ts";

const repeatConcurrently = (count, operation) =>
  Promise.all(Array.from({ length: count }, (_, index) => operation(index)));

test("behind one key's 20,000 runs, another key's run takes the next free slot", async () => {
  const { store, submitRun } = await createStoreFixture({ slots: 2 });
  for (let batch = 0; batch < 40; batch++) await repeatConcurrently(500, () => submitRun({}, { key: "flood" }));
  const activeJobs = [];
  const consumer = store.consume("run", {
    concurrency: 2,
    leaseMs: 10_000,
    async process(job) {
      const claim = await store.claimRun(job);
      if (claim) await new Promise((finishJob) => activeJobs.push({ claim, finishJob }));
    },
  });
  deferCleanup(async () => {
    const drained = consumer.drain();
    for (const { finishJob } of activeJobs) finishJob();
    await drained;
    consumer.disconnect();
  });
  await waitUntil(() => activeJobs.length === 2);
  const other = await submitRun({}, { key: "other" });

  await activeJobs[0].claim.end(CANCELLED_OUTCOME);
  activeJobs[0].finishJob();
  await waitUntil(() => activeJobs.length === 3);
  expect(activeJobs[2].claim.spec.id).toBe(other);
});

test("a key's max_concurrent is enforced, with resumed runs first and batch runs last", async () => {
  const { submitRun, claimRun, finishRun, isAdmitted, setKeyLimits, runMaintenance } = await createStoreFixture();
  await setKeyLimits("admin", { max_concurrent: 1 });
  const resumed = await submitRun();
  const batch = await submitRun({ priority: "batch" });
  const first = await submitRun();
  const second = await submitRun();
  const readAdmissionFlags = () => Promise.all([resumed, first, second, batch].map(isAdmitted));

  await (await claimRun(resumed)).journal.append([createRunParked("retry", { delay_ms: 0 })]);
  await runMaintenance();
  expect(await readAdmissionFlags()).toEqual([false, true, false, false]);
  await finishRun(first);
  expect(await readAdmissionFlags()).toEqual([true, false, false, false]);
  await finishRun(resumed);
  expect(await readAdmissionFlags()).toEqual([false, false, true, false]);
  await finishRun(second);
  expect(await readAdmissionFlags()).toEqual([false, false, false, true]);
});

test("without a worker runs count as due, and the first heartbeat admits them", async () => {
  const { store, submitRun, isAdmitted, runMaintenance } = await createStoreFixture({ slots: 0 });
  const ids = await repeatConcurrently(3, () => submitRun());
  expect(await store.readStatus()).toMatchObject({ queued: 3, due: 3, workers: 0 });
  await store.cancelRun(ids[0]);
  await runMaintenance(5);
  expect(await Promise.all(ids.map(isAdmitted))).toEqual([false, true, true]);
  expect(await store.readStatus()).toMatchObject({ queued: 2, due: 2, workers: 1, slots: 5 });
});

test("a lost job is replaced by a new turn", async () => {
  const { store, submitRun, getJob, runMaintenanceUntil } = await createStoreFixture();
  const id = await submitRun();
  const stale = await getJob(id);
  await waitUntil(() => store.redis.del(`${store.prefix}jobs:run:${id}.1`));
  await runMaintenanceUntil(async () => (await getJob(id)).turn === 2);
  expect(await store.claimRun(stale)).toBeNull();
});

test("a rejected gateway account pauses the backlog with a reason, and a successful probe resumes it", async () => {
  const { store, submitRun, claimRun, isAdmitted, runMaintenance, runMaintenanceUntil } = await createStoreFixture({
    slots: 5,
  });
  const rejectedRunId = await submitRun();
  await (await claimRun(rejectedRunId)).journal.append([createRunParked("gateway_paused", { message: "No credit." })]);
  const later = await submitRun();

  expect(await store.readStatus()).toMatchObject({ paused: { reason: "No credit." }, due: 0 });
  expect((await store.readRun(later)).warnings).toEqual([{ code: "gateway_paused", message: "No credit." }]);
  await runMaintenanceUntil(() => isAdmitted(rejectedRunId));
  expect(await isAdmitted(later)).toBe(false);

  const { journal } = await claimRun(rejectedRunId);
  await journal.append([createModelStarted()]);
  await journal.append([createModelReplied()]);
  await runMaintenance();
  expect(await isAdmitted(later)).toBe(true);
  expect((await store.readStatus()).paused).toBeNull();
});

test("racing requests with one idempotency key make one run", async () => {
  const { createRun } = await createStoreFixture();
  const options = { idempotencyKey: "same" };
  const results = await repeatConcurrently(20, (index) =>
    createRun({ metadata: index % 2 ? { a: 1, b: 2 } : { b: 2, a: 1 } }, options),
  );
  expect(new Set(results.map(({ run }) => run.id)).size).toBe(1);
  expect(results.filter(({ outcome }) => outcome === "created")).toHaveLength(1);
  expect((await createRun({ prompt: "Other" }, options)).outcome).toBe("conflict");
  expect((await createRun({ prompt: "Other" }, { ...options, key: "another" })).outcome).toBe("created");
});

test("a new run has no gateway_paused warning once a probe is due, until the gateway rejects the probe", async () => {
  const { store, createRun, submitRun, claimRun, isAdmitted, runMaintenance, runMaintenanceUntil } =
    await createStoreFixture();
  const pauseGateway = async (id) =>
    (await claimRun(id)).journal.append([createRunParked("gateway_paused", { message: "No credit." })]);
  const readWarningCodes = async (id) => (await store.readRun(id)).warnings.map(({ code }) => code);
  const first = await submitRun();
  await pauseGateway(first);
  await runMaintenance(0);
  await waitUntil(async () => (await store.readStatus()).due === 1);

  const { run } = await createRun();
  expect([run.warnings, await readWarningCodes(run.id), await readWarningCodes(first)]).toEqual([
    [],
    [],
    ["gateway_paused"],
  ]);
  await runMaintenanceUntil(() => isAdmitted(first));
  expect(await readWarningCodes(run.id)).toEqual([]);
  await pauseGateway(first);
  expect(await readWarningCodes(run.id)).toEqual(["gateway_paused"]);
});

test("a model's pause lets one held run through per probe, and a reply from the model ends it", async () => {
  const { store, submitRun, claimRun, isAdmitted, runMaintenanceUntil } = await createStoreFixture();
  const runIds = [await submitRun(), await submitRun(), await submitRun()];
  const { message, finish_reason, ...charge } = createModelReplied(0);
  for (const id of runIds) {
    const { journal } = await claimRun(id);
    await journal.append([createModelStarted()]);
    await journal.append([
      { ...charge, type: "model.failed", error: { kind: "model_access", message: "No credit." } },
      createRunParked("gateway_paused", { model: "cheap", message: "No credit." }),
    ]);
  }
  const listAdmittedRuns = async () => {
    const admittedFlags = await Promise.all(runIds.map(isAdmitted));
    return runIds.filter((_, index) => admittedFlags[index]);
  };
  expect(await isAdmitted(await submitRun())).toBe(true);
  await runMaintenanceUntil(async () => (await listAdmittedRuns()).length > 0);
  const probeRunIds = await listAdmittedRuns();
  expect(probeRunIds).toHaveLength(1);

  const { journal } = await claimRun(probeRunIds[0]);
  await journal.append([createModelStarted()]);
  await journal.append([createModelReplied()]);
  expect((await store.readStatus()).pauses).toEqual([]);
  await runMaintenanceUntil(async () => (await listAdmittedRuns()).length === runIds.length);
});
