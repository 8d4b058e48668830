import { waitUntil } from "@errand/testkit";
import {
  createCallReply,
  createLoopFixture,
  createModelFailure,
  createReplySequence,
  runToCompletion,
} from "./loop-fixture.ts";

/** Long enough to park, so that the fixture skips the backoff. */
const createParkingFailure = (status) => createModelFailure("transient", { status, retry_after_ms: 2500 });
const getRequestedModels = ({ requests }) => requests.map(({ model }) => model);

test("a short backoff elapses within the turn", async () => {
  const run = createLoopFixture({
    replies: createReplySequence(createModelFailure("transient", { retry_after_ms: 600 }), "Done."),
  });
  expect(await run.executeTurn()).toMatchObject({ status: "succeeded", usage: { steps: 1 } });
  const elapsedMs = Date.parse(run.getEvents("model.started")[1].at) - Date.parse(run.getEvents("model.failed")[0].at);
  expect(elapsedMs).toBeGreaterThanOrEqual(595);
});

test("cancellation aborts a backoff", async () => {
  const run = createLoopFixture({ replies: [createModelFailure("transient", { retry_after_ms: 1800 })] });
  const turn = run.executeTurn();
  await waitUntil(() => run.requests.length);
  run.interrupt("cancelled");
  expect((await turn).status).toBe("cancelled");
  expect(run.requests).toHaveLength(1);
});

test("a long Retry-After parks the run, and is not waited for twice", async () => {
  const run = createLoopFixture({
    replies: createReplySequence(createModelFailure("transient", { status: 429, retry_after_ms: 90_000 }), "Done."),
  });
  expect((await run.executeTurn()).status).toBe("retry");
  expect(run.getLastEvent().delay_ms).toBeGreaterThanOrEqual(90_000);
  expect((await run.executeTurn()).status).toBe("succeeded");
});

test.each([
  [500, 7],
  [503, 10],
])("a persistent %i fails the run after %i attempts, with increasing backoff", async (status, attempts) => {
  const run = await runToCompletion({ replies: [createParkingFailure(status)] });
  expect(run.error).toEqual({ code: "model_error", message: expect.stringContaining("Model error: transient") });
  expect(run.requests).toHaveLength(attempts);
  expect(run.getEvents("run.parked").at(-1).delay_ms).toBeGreaterThanOrEqual(8000);
});

test("a rate limit never uses up the attempts", async () => {
  expect(
    (await runToCompletion({ replies: createReplySequence(...Array(20).fill(createParkingFailure(429)), "Done.") }))
      .status,
  ).toBe("succeeded");
});

test("lost calls consume no attempts, and a reply resets the count", async () => {
  const sixFailures = Array(6).fill(createParkingFailure(500));
  const replies = createReplySequence(
    ...Array(12).fill(createModelFailure("lost")),
    ...sixFailures,
    createCallReply("crm__find"),
    ...sixFailures,
    "Done.",
  );
  expect((await runToCompletion({ replies })).status).toBe("succeeded");
});

test("after three failures a fallback takes over for the rest of the run", async () => {
  const replies = [
    ({ model }) => (model === "flash" ? createParkingFailure(503) : createCallReply("crm__find")),
    "Done.",
  ];
  const run = await runToCompletion({ replies, fallbacks: ["flash", "pro"] });
  expect(getRequestedModels(run)).toEqual(["flash", "flash", "flash", "pro", "pro"]);
  expect(run).toMatchObject({ status: "succeeded", model: "pro", warnings: [{ code: "model_fallback" }] });
});

test("the first model is retried when its fallback also fails", async () => {
  const run = await runToCompletion({
    replies: createReplySequence(...Array(3).fill(createParkingFailure(503)), createModelFailure("rejected"), "Done."),
    fallbacks: ["pro"],
  });
  expect(getRequestedModels(run)).toEqual(["flash", "flash", "flash", "pro", "flash"]);
});

test("a rejected request is not retried on the same model", async () => {
  const run = await runToCompletion({ replies: [createModelFailure("rejected")], fallbacks: ["pro"] });
  expect(getRequestedModels(run)).toEqual(["flash", "pro"]);
  expect(run.error).toEqual({ code: "model_error", message: expect.stringContaining("Model error: rejected") });
});

test("an account error pauses the run with its message, without an attempt limit", async () => {
  const run = await runToCompletion({
    replies: createReplySequence(...Array(15).fill(createModelFailure("account")), "Done."),
    fallbacks: ["pro"],
  });
  expect(run.getEvents("run.parked")[0]).toMatchObject({ reason: "gateway_paused", message: "Model error: account" });
  expect(run).toMatchObject({ status: "succeeded", model: "flash" });
});

test("a run parks only when the account can afford none of its models, and then tries each again", async () => {
  const run = await runToCompletion({
    replies: createReplySequence(...Array(5).fill(createModelFailure("model_access")), "Done."),
    fallbacks: ["pro"],
  });
  expect(getRequestedModels(run)).toEqual(["flash", "pro", "flash", "pro", "flash", "pro"]);
  const parkedEvents = run.getEvents("run.parked");
  expect(parkedEvents).toMatchObject(Array(2).fill({ reason: "gateway_paused", model: "flash" }));
  expect(parkedEvents[1].delay_ms).toBeGreaterThan(parkedEvents[0].delay_ms);
  expect(run).toMatchObject({ status: "succeeded", model: "pro" });
});

test("a fallback is used immediately after a slow failure or a long Retry-After", async () => {
  const stalled = { ...createModelFailure("transient"), duration_ms: 60_000 };
  for (const failure of [stalled, createModelFailure("transient", { status: 429, retry_after_ms: 60_000 })]) {
    const run = createLoopFixture({ replies: createReplySequence(failure, "Done."), fallbacks: ["pro"] });
    expect((await run.executeTurn()).status).toBe("succeeded");
    expect(getRequestedModels(run)).toEqual(["flash", "pro"]);
  }
});

test("a model's Retry-After still applies when the model is selected again", async () => {
  const limited = createModelFailure("transient", { status: 429, retry_after_ms: 60_000 });
  const run = await runToCompletion({
    replies: createReplySequence(limited, createModelFailure("rejected"), "Done."),
    fallbacks: ["pro"],
  });
  expect(getRequestedModels(run)).toEqual(["flash", "pro", "flash"]);
  expect(run.getEvents("run.parked").map(({ delay_ms }) => delay_ms >= 60_000)).toEqual([true]);
});
