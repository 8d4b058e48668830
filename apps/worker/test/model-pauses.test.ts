import { GATEWAY_MODEL, replyWithError, waitUntil } from "@errand/testkit";
import { createWorkerFixture } from "./worker-fixture.ts";

const CREDIT_MESSAGE = "This request requires more credits, or fewer max_tokens.";
const rejectPremium = (message) => (request) =>
  request.model === "premium" ? replyWithError(402, { message }) : "Done.";
const isPaused = ({ warnings }) => warnings.some(({ code }) => code === "gateway_paused");

test.each([CREDIT_MESSAGE, "Insufficient credits"])(
  "a 402 for one model (%s) pauses only that model",
  async (message) => {
    const { store, gateway, submitRun, waitForRun, waitForEnd } = await createWorkerFixture({
      reply: rejectPremium(message),
    });
    const pausedRunId = await submitRun({}, { key: "tenant", model: "premium" });
    await waitForRun(pausedRunId, isPaused);
    expect(await store.readStatus()).toMatchObject({
      paused: null,
      pauses: [{ scope: "model", model: "premium", reason: expect.stringContaining(message) }],
    });

    const runIds = await Promise.all(Array.from({ length: 10 }, () => submitRun()));
    for (const id of runIds) {
      const run = await waitForRun(id, (run) => isPaused(run) || run.finished_at);
      expect(run).toMatchObject({ status: "succeeded", warnings: [] });
    }
    expect(await waitForEnd(await submitRun({}, { model: "premium", fallbacks: [GATEWAY_MODEL] }))).toMatchObject({
      status: "succeeded",
      warnings: [{ code: "model_fallback" }],
    });
    expect((await store.readStatus()).pauses).toHaveLength(1);

    gateway.reply = () => ({ content: "Done.", model: "premium-2027" });
    expect(await waitForEnd(pausedRunId)).toMatchObject({ status: "succeeded", warnings: [] });
    expect((await store.readStatus()).pauses).toEqual([]);
  },
);

test("a prompt that the account cannot afford holds no other run on the same model", async () => {
  const { store, submitRun, waitForRun } = await createWorkerFixture({
    reply: ({ text }) => (text.length > 20_000 ? replyWithError(402, { message: "Insufficient credits" }) : "Done."),
  });
  await waitForRun(await submitRun({ prompt: "word ".repeat(10_000) }), isPaused);
  expect((await store.readStatus()).paused).toBeNull();
  expect((await waitForRun(await submitRun(), (run) => isPaused(run) || run.finished_at)).status).toBe("succeeded");
});

test("a rejected key pauses the account, whichever model the run uses", async () => {
  const { store, submitRun } = await createWorkerFixture({ reply: () => replyWithError(401) });
  await submitRun({}, { model: "premium" });
  await waitUntil(async () => (await store.readStatus()).paused);
  expect((await store.readStatus()).pauses).toMatchObject([{ scope: "account", model: null }]);
});
