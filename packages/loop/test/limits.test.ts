import {
  createCallReply,
  createLoopFixture,
  createModelFailure,
  createMultiCallReply,
  createReplySequence,
  runToCompletion,
  waitForAbort,
} from "./loop-fixture.ts";

const createUniqueWrite = ({ messages }) => createCallReply("crm__add", { text: String(messages.length) });

test("the step limit fails the run, which still shows what it did and spent", async () => {
  const run = await runToCompletion({ replies: createUniqueWrite, limits: { max_steps: 3 } });
  expect(run).toMatchObject({ status: "failed", error: { code: "max_steps" }, usage: { steps: 3 } });
  expect(run.tool_calls).toHaveLength(2);
  expect(run.cost.usd).toBeGreaterThan(0);
});

test("an answer or a decline on the last step counts", async () => {
  const limits = { max_steps: 1 };
  expect((await runToCompletion({ replies: ["Done."], limits })).status).toBe("succeeded");
  expect((await runToCompletion({ replies: [createCallReply("decline", { reason: "No." })], limits })).status).toBe(
    "declined",
  );
});

test("a reply that would exceed the limit on tool calls has none of them sent", async () => {
  const replies = [
    createCallReply("crm__find"),
    createMultiCallReply(["crm__add", { text: "a" }], ["crm__add", { text: "b" }]),
  ];
  const run = await runToCompletion({ replies, limits: { max_tool_calls: 2 } });
  expect(run.error.code).toBe("max_tool_calls");
  expect(run.sent).toHaveLength(1);
});

test("a run may use its last tool call", async () => {
  const run = await runToCompletion({
    replies: [createCallReply("crm__find"), "Done."],
    limits: { max_tool_calls: 1 },
  });
  expect(run.status).toBe("succeeded");
});

test("the run stops before the step that would exceed its cost limit", async () => {
  const run = await runToCompletion({ replies: createUniqueWrite, limits: { max_cost_usd: 0.0003 } });
  expect(run.error.code).toBe("budget_exceeded");
  expect(run.usage.steps).toBeGreaterThan(1);
  expect(run.cost.usd).toBeLessThanOrEqual(0.0003);
});

test("reported costs enforce the limit for a model with no listed price", async () => {
  const replies = (request) => ({ ...createUniqueWrite(request), cost: { nanos: 100_000_000, source: "reported" } });
  const run = await runToCompletion({ replies, unpriced: true });
  expect(run).toMatchObject({ error: { code: "budget_exceeded" }, cost: { usd: 0.2 }, warnings: [] });
});

test("a gateway that charges more than the listed price passes the cost limit by at most one call", async () => {
  const replies = (request) => ({ ...createUniqueWrite(request), cost: { nanos: 20_000_000, source: "reported" } });
  const run = await runToCompletion({ replies, limits: { max_cost_usd: 0.05 } });
  expect(run.error.message).toBe(
    "The run has spent $0.04, and its next step, at about $0.02, would exceed $0.05 (limits.max_cost_usd).",
  );
});

test("a model with no price runs, with one warning and no cost", async () => {
  const run = await runToCompletion({ replies: [createCallReply("crm__find"), "Done."], unpriced: true });
  expect(run).toMatchObject({ status: "succeeded", cost: { usd: null }, warnings: [{ code: "model_unpriced" }] });
});

test.each([
  [{ budgetNanos: 100, spentNanos: 90 }, "budget_exceeded"],
  ["budget_needs_price", "model_unpriced"],
])("the journal's %j fails the run as %s, with no call made", async (rejection, code) => {
  const run = await runToCompletion({ replies: ["Done."], beforeAppend: () => rejection });
  expect(run.error.code).toBe(code);
  expect(run.requests).toEqual([]);
});

test("a run that only reservations block waits, and then continues", async () => {
  const rejections = ["budget_reserved"];
  const run = createLoopFixture({ replies: ["Done."], beforeAppend: () => rejections.pop() });
  expect((await run.executeTurn()).status).toBe("budget");
  expect(run.getLastEvent().delay_ms).toBeGreaterThan(0);
  expect((await run.executeTurn()).status).toBe("succeeded");
});

test("the deadline aborts a model call", async () => {
  const replies = (_, signal) => waitForAbort(signal).then(() => createModelFailure("lost"));
  expect((await runToCompletion({ replies, limits: { timeout_s: 0.05 } })).error.code).toBe("timeout");
});

test("active time adds up over turns, and time spent parked does not count", async () => {
  const resumeAfter = async (activeS) => {
    const run = createLoopFixture({
      replies: createReplySequence(createModelFailure("account"), "Done."),
      limits: { timeout_s: 30 },
    });
    await run.executeTurn();
    const dayAgo = Date.now() - 86_400_000;
    for (const [index, event] of run.events.entries())
      event.at = new Date(dayAgo + (index && activeS * 1000)).toISOString();
    return run.executeTurn();
  };
  expect((await resumeAfter(20)).status).toBe("succeeded");
  expect((await resumeAfter(31)).error.code).toBe("timeout");
});
