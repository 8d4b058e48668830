import { CANCELLED_OUTCOME, createTextOutput, Run } from "@errand/protocol";
import fc from "fast-check";
import {
  createApprovalAsked,
  createModelReplied,
  createModelStarted,
  createRunEnded,
  createRunParked,
  createStoreFixture,
  createWriteStarted,
} from "./store-fixture.ts";

test("a run is stored, advanced and read back with its payloads untouched", async () => {
  const { store, submitRun, claimRun } = await createStoreFixture();
  const id = await submitRun({ metadata: { empty: [] } });
  const { journal } = await claimRun(id);
  await journal.append([createModelStarted()]);
  await journal.append([createModelReplied(700), createWriteStarted()]);
  expect((await store.readRun(id)).status).toBe("running");
  const at = new Date().toISOString();
  await journal.append([
    { type: "tool.ended", at, call: "1.0", status: "ok", output: createTextOutput("é😀"), duration_ms: 2 },
    createRunEnded([]),
  ]);

  expect(Run.parse(await store.readRun(id))).toMatchObject({
    status: "succeeded",
    output: [],
    metadata: { empty: [] },
    cost: { usd: 7e-7, source: "reported" },
    tool_calls: [{ status: "ok", arguments: { list: [], big: 9007199254740991 } }],
  });
});

test("a worker that was taken over can append nothing", async () => {
  const { submitRun, claimRun, readEventTypes } = await createStoreFixture();
  const id = await submitRun();
  const staleClaim = await claimRun(id, 1);
  const current = await claimRun(id, 2);

  expect(await staleClaim.journal.append([createWriteStarted()])).toBe("superseded");
  expect(await staleClaim.journal.append([createRunEnded()])).toBe("superseded");
  expect(await claimRun(id, 1)).toBeNull();
  expect(await claimRun(id, 2)).toBeNull();
  expect(current.takeovers).toBe(1);
  expect(await readEventTypes(id)).toEqual(["turn.started", "turn.started"]);
});

test("a reply resets the count of takeovers", async () => {
  const { submitRun, claimRun } = await createStoreFixture();
  const id = await submitRun();
  await claimRun(id, 1);
  await claimRun(id, 2);
  const third = await claimRun(id, 3);
  expect(third.takeovers).toBe(2);
  await third.journal.append([createModelStarted()]);
  await third.journal.append([createModelReplied()]);
  expect((await claimRun(id, 4)).takeovers).toBe(1);
});

test("a run ends once", async () => {
  const { store, submitRun, claimRun } = await createStoreFixture();
  const id = await submitRun();
  const run = await claimRun(id);
  expect(await Promise.all([run.journal.append([createRunEnded()]), run.end(CANCELLED_OUTCOME)])).toEqual([
    "stored",
    "superseded",
  ]);
  expect(await store.cancelRun(id)).toBe("ended");
  expect(await claimRun(id, 2)).toBeNull();
  expect((await store.readUsage()).total).toMatchObject({ runs: 1, succeeded: 1 });
});

test("cancelling a running run rejects every start and park event, but stores the preceding events", async () => {
  const { store, submitRun, claimRun, readEventTypes } = await createStoreFixture();
  const id = await submitRun();
  const { journal } = await claimRun(id);
  await journal.append([createModelStarted()]);
  expect(await store.cancelRun(id)).toBe("requested");

  expect(await journal.append([createModelReplied(), createWriteStarted()])).toBe("cancelled");
  expect(await journal.append([createModelStarted()])).toBe("cancelled");
  expect(await journal.append([createRunParked("retry")])).toBe("cancelled");
  expect(await readEventTypes(id)).toEqual(["turn.started", "model.started", "model.replied"]);
  expect(await store.readRun(id)).toMatchObject({ cancel_requested: true, cost: { usd: 7e-7 } });
});

test("ending from outside the loop reports an open write as unknown", async () => {
  const { store, submitRun, claimRun } = await createStoreFixture();
  const id = await submitRun();
  await (await claimRun(id)).journal.append([createWriteStarted()]);
  await (await claimRun(id, 2)).end(CANCELLED_OUTCOME);
  expect(await store.readRun(id)).toMatchObject({
    tool_calls: [{ status: "unknown" }],
    warnings: [{ code: "write_outcome_unknown" }],
  });
});

test("after any mix of takeovers, parking and cancels, the ledger equals the sum of the runs", async () => {
  const step = fc.record({
    action: fc.constantFrom("call", "lostCall", "takeover", "shutdown", "approval", "cancel"),
    nanos: fc.integer({ min: 0, max: 1e12 }),
  });
  const { store, submitRun, claimRun, setKeyLimits } = await createStoreFixture();
  await setKeyLimits("admin", { budget_nanos: 1e15 });
  let totalNanos = 0;

  async function runSteps(steps) {
    const id = await submitRun();
    let attempt = 1;
    let run = await claimRun(id);
    for (const [index, { action, nanos }] of steps.entries()) {
      if (action === "call" || action === "lostCall") await run.journal.append([createModelStarted(nanos + 1)]);
      if (action === "call") await run.journal.append([createModelReplied(nanos)]);
      if (action === "takeover" || action === "lostCall") run = await claimRun(id, ++attempt);
      if (action === "lostCall") break;
      if (action === "cancel") await store.cancelRun(id);
      if (action !== "shutdown" && action !== "approval") continue;
      const events =
        action === "approval" ? [createApprovalAsked(`a${index}`), createRunParked(action)] : [createRunParked(action)];
      if ((await run.journal.append(events)) !== "stored") break;
      await store.decideApproval(id, { id: `a${index}`, decision: "approve", by: "admin" });
      run = await claimRun(id, ++attempt);
    }
    expect(await run.end(CANCELLED_OUTCOME)).toBe("stored");
    totalNanos += Math.round((await store.readRun(id)).cost.usd * 1e9);
    expect((await store.readUsage()).total.cost_usd).toBe(totalNanos / 1e9);
  }
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 8 }), runSteps), { seed: 7, numRuns: 60 });

  expect((await store.readSpend()).get("admin")).toBe(totalNanos / 1e9);
  expect(await store.redis.keys(`${store.prefix}reserved:*`)).toEqual([]);
  expect(await store.readStatus()).toMatchObject({ running: 0, queued: 0, due: 0 });
});

test("a run with a large tool output is read correctly, and its events and its claim contain the output", async () => {
  const { store, submitRun, claimRun } = await createStoreFixture();
  const id = await submitRun();
  const { journal } = await claimRun(id);
  await journal.append([createModelStarted()]);
  await journal.append([createModelReplied(), createWriteStarted()]);
  const output = createTextOutput(`${"é".repeat(100_000)}\uD83D,"duration_ms":9}`);
  const at = new Date().toISOString();
  const event = { type: "tool.ended", at, call: "1.0", status: "unknown", output, compact_json: true, duration_ms: 2 };
  await journal.append([event]);

  expect((await store.readRun(id)).tool_calls).toMatchObject([{ status: "unknown", duration_ms: 2 }]);
  expect((await store.readEvents(id)).entries.at(-1)).toMatchObject(event);
  expect((await claimRun(id, 2)).events.at(-2)).toEqual(event);
});
