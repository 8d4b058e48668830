import { WebhookMessage } from "@errand/protocol";
import { callTool, replyByStep, startMcpServer, startReceiver, WEBHOOK_SECRET, waitUntil } from "@errand/testkit";
import { classifyDeliveryAttempt } from "../src/processors/classify-delivery-attempt.ts";
import { createWorkerFixture, registerCleanup } from "./worker-fixture.ts";

const startSignedReceiver = async (respond) =>
  registerCleanup(await startReceiver({ secret: WEBHOOK_SECRET, respond }));
const hasAttemptCount = (count) => (run) => run.webhook.attempts === count;

test("a failed attempt is shown on the run and retried with the same id", async () => {
  const receiver = await startSignedReceiver((_, index) => (index === 0 ? 500 : 204));
  const { submitRun, waitForRun } = await createWorkerFixture();
  const id = await submitRun({ webhook: { url: receiver.url } });

  const { webhook } = await waitForRun(id, hasAttemptCount(1));
  expect(webhook).toMatchObject({ status: "pending", history: [{ status_code: 500, type: "run.succeeded" }] });
  expect(Date.parse(webhook.next_attempt_at) - Date.parse(webhook.history[0].at)).toBeGreaterThan(4000);
  expect((await waitForRun(id, hasAttemptCount(2))).webhook).toMatchObject({
    status: "delivered",
    next_attempt_at: null,
  });

  const [first, second] = receiver.deliveries;
  expect(second.headers["webhook-id"]).toBe(first.headers["webhook-id"]);
  expect(WebhookMessage.parse(second.message)).toMatchObject({ type: "run.succeeded", data: { id, output: "Done." } });
});

test("410 ends the attempts, and a manual redelivery restarts them", async () => {
  const receiver = await startSignedReceiver((_, index) => (index === 0 ? 410 : 200));
  const { store, submitRun, waitForRun } = await createWorkerFixture();
  const id = await submitRun({ webhook: { url: receiver.url } });
  expect((await waitForRun(id, hasAttemptCount(1))).webhook.status).toBe("failed");
  expect((await store.readStatus()).webhooks_pending).toBe(0);

  expect(await store.redeliverWebhook(id)).toBe(true);
  expect((await waitForRun(id, hasAttemptCount(2))).webhook.status).toBe("delivered");
  expect(new Set(receiver.deliveries.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
});

test("a run that waits and is then cancelled sends one message for each", async () => {
  const receiver = await startSignedReceiver();
  const crm = registerCleanup(await startMcpServer());
  const { store, submitRun } = await createWorkerFixture({
    reply: replyByStep(callTool("crm__append", { text: "x" })),
    config: { servers: { crm: { url: crm.url } } },
  });
  const id = await submitRun({ webhook: { url: receiver.url } });
  await waitUntil(() => receiver.deliveries.length === 1);
  await store.cancelRun(id);
  await waitUntil(() => receiver.deliveries.length === 2);

  expect(receiver.deliveries.map(({ message }) => message)).toMatchObject([
    { type: "run.waiting", data: { status: "waiting", approvals: [{ tool: "append", arguments: { text: "x" } }] } },
    { type: "run.cancelled", data: { status: "cancelled", approvals: [] } },
  ]);
});

test("a redirect is a failure and is not followed", async () => {
  const redirectTarget = await startSignedReceiver();
  const receiver = await startSignedReceiver(() => ({ status: 307, headers: { location: redirectTarget.url } }));
  const { submitRun, waitForRun } = await createWorkerFixture();
  const run = await waitForRun(await submitRun({ webhook: { url: receiver.url } }), hasAttemptCount(1));
  expect(run.webhook.history[0].error).toMatch(/307.*not followed/);
  expect(redirectTarget.deliveries).toEqual([]);
});

test.each([
  ["to an address that is not allowed", { config: { network: { allow: [] } } }, /network\.allow/],
  ["without a secret to sign with", { secret: "" }, /ERRAND_WEBHOOK_SECRET/],
])("nothing is sent %s", async (_, options, reason) => {
  const receiver = await startSignedReceiver();
  const { submitRun, waitForRun } = await createWorkerFixture(options);
  const url = receiver.url.replace("127.0.0.1", "localhost");
  const run = await waitForRun(await submitRun({ webhook: { url } }), hasAttemptCount(1));
  expect(run.webhook.history[0].error).toMatch(reason);
  expect([...receiver.deliveries, ...receiver.rejectedDeliveries]).toEqual([]);
});

test("a receiver that hangs blocks neither runs nor another receiver", async () => {
  const pendingResponse = Promise.withResolvers();
  const slowReceiver = await startSignedReceiver(() => pendingResponse.promise);
  const fastReceiver = await startSignedReceiver();
  const { submitRun, waitForEnd, waitForRun } = await createWorkerFixture({ config: { worker: { concurrency: 5 } } });
  const blockedRunIds = await Promise.all(
    Array.from({ length: 60 }, (_, index) =>
      submitRun({ servers: [], webhook: { url: `${slowReceiver.url}/${index}` } }),
    ),
  );
  await Promise.all(blockedRunIds.map(waitForEnd));

  await waitForRun(await submitRun({ webhook: { url: fastReceiver.url } }), hasAttemptCount(1));
  expect(slowReceiver.deliveries).toHaveLength(32);
  pendingResponse.resolve(204);
  await waitUntil(() => slowReceiver.deliveries.length === 60);
});

test("attempts continue for about three days, and honor a Retry-After of up to one day", () => {
  let totalMs = 0;
  for (let retryCount = 0; classifyDeliveryAttempt(retryCount, 503).status === "pending"; retryCount++)
    totalMs += classifyDeliveryAttempt(retryCount, 503).retryMs;
  expect(totalMs / 86_400_000).toBeGreaterThan(2.8);
  expect(totalMs / 86_400_000).toBeLessThan(3.5);
  expect(classifyDeliveryAttempt(0, 429, 60_000)).toEqual({ status: "pending", retryMs: 60_000 });
  expect(classifyDeliveryAttempt(0, 429, 7 * 86_400_000)).toEqual({ status: "pending", retryMs: 86_400_000 });
});
