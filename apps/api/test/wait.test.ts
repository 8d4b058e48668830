import { waitUntil } from "@errand/testkit";
import { startTestApi, summarizeProblem } from "./harness.ts";

let api;
beforeEach(async () => {
  api = await startTestApi();
});
afterEach(() => api.close());

test("a submission that waits gets 200 once the run has ended", async () => {
  const response = api.post("/v1/runs?wait=600", { prompt: "a" });
  await api.turns.finishRun(await api.turns.waitForQueuedRun());
  expect(await response).toMatchObject({ status: 200, body: { status: "succeeded", output: "Hello." } });
});

test("a wait ends when the run needs an approval", async () => {
  const response = api.post("/v1/runs?wait=600", { prompt: "a" });
  await (await api.turns.startTurn(await api.turns.waitForQueuedRun())).parkForApproval();
  expect(await response).toMatchObject({ status: 200, body: { status: "waiting", approvals: [{ id: "apr_1" }] } });
});

test("a wait that times out returns the run's current state", async () => {
  const { status, body } = await api.post("/v1/runs?wait=0.05", { prompt: "a" });
  expect([status, body.status]).toEqual([202, "queued"]);
  await api.turns.startTurn(body.id);
  expect(await api.get(`/v1/runs/${body.id}?wait=0.05`)).toMatchObject({ status: 200, body: { status: "running" } });
  expect(summarizeProblem(await api.get(`/v1/runs/${body.id}?wait=-1`))).toEqual([400, "invalid_request", "wait"]);
});

test("a wait does not read the run again for each of its steps", async () => {
  const id = await api.submitRun();
  const turn = await api.turns.startTurn(id);
  const readRunSpy = jest.spyOn(api.store, "readRun");
  const response = api.get(`/v1/runs/${id}?wait=600`);
  await api.waitForOpenWaits(1);
  for (let step = 0; step < 10; step++) await turn.appendModelCall();
  await turn.end();

  expect((await response).body.usage.steps).toBe(10);
  expect(readRunSpy.mock.calls.length).toBeLessThanOrEqual(3);
});

test("a run's end resolves every wait, and leaves no subscription", async () => {
  const id = await api.submitRun();
  const responses = Array.from({ length: 100 }, () => api.get(`/v1/runs/${id}?wait=600`));
  await api.waitForOpenWaits(100);
  await api.turns.finishRun(id);

  expect(new Set((await Promise.all(responses)).map(({ body }) => body.status))).toEqual(new Set(["succeeded"]));
  await waitUntil(async () => (await api.store.redis.pubsub("CHANNELS", `*${id}`)).length === 0);
});

test("a client disconnect releases its wait without cancelling the run", async () => {
  const controller = new AbortController();
  const response = api.fetchRaw("/run", { method: "POST", body: '{"prompt":"a"}', signal: controller.signal });
  await api.waitForOpenWaits(1);
  controller.abort();
  await expect(response).rejects.toThrow();
  await api.waitForOpenWaits(0);
  expect((await api.get("/v1/runs")).body.data[0].status).toBe("queued");
});

test("If-None-Match returns 304 until the run changes", async () => {
  const id = await api.submitRun();
  const conditionalHeaders = { "if-none-match": (await api.get(`/v1/runs/${id}`)).headers.get("etag") };
  expect(await api.get(`/v1/runs/${id}`, conditionalHeaders)).toMatchObject({ status: 304, text: "" });
  expect(
    (await api.get(`/v1/runs/${id}`, { "if-none-match": `W/${conditionalHeaders["if-none-match"]}` })).status,
  ).toBe(304);
  await api.turns.startTurn(id);
  expect((await api.get(`/v1/runs/${id}`, conditionalHeaders)).status).toBe(200);
});

test("with a matching If-None-Match, a pending approval does not end the wait", async () => {
  const id = await api.submitRun();
  await (await api.turns.startTurn(id)).parkForApproval();
  const etag = (await api.get(`/v1/runs/${id}?wait=600`)).headers.get("etag");
  const response = api.get(`/v1/runs/${id}?wait=600`, { "if-none-match": etag });
  await api.waitForOpenWaits(1);
  await api.post(`/v1/runs/${id}/approvals/apr_1`, { decision: "approve" });
  await api.turns.finishRun(id);
  expect((await response).body.status).toBe("succeeded");
});

describe("POST /run", () => {
  test.each([
    ["succeeded", 200],
    ["declined", 422],
    ["failed", 422],
    ["cancelled", 422],
  ])("maps the final status %s to %i", async (status, expectedHttpStatus) => {
    const response = api.post("/run", { prompt: "a" });
    await api.turns.finishRun(await api.turns.waitForQueuedRun(), { status });
    expect(await response).toMatchObject({
      status: expectedHttpStatus,
      body: { status, request: { on_approval: "fail" } },
    });
  });

  test("returns 504 when the wait times out, and an idempotent replay returns the same run", async () => {
    const postRun = () => api.post("/run?wait=0.05", { prompt: "a", on_approval: "wait" }, { "idempotency-key": "1" });
    const { status, body } = await postRun();
    expect([status, body.request.on_approval]).toEqual([504, "wait"]);
    await api.turns.finishRun(body.id);
    expect(await postRun()).toMatchObject({ status: 200, body: { id: body.id } });
  });
});

describe("when the gateway pauses", () => {
  const PAUSE_REASON = "The gateway's credit is used up.";

  test("a wait returns immediately, and its run stays queued", async () => {
    const id = await api.submitRun();
    const response = api.get(`/v1/runs/${id}?wait=600`);
    await api.waitForOpenWaits(1);
    await (await api.turns.startTurn(id)).pauseGateway(PAUSE_REASON);

    const { body, headers } = await response;
    expect(body).toMatchObject({ status: "queued", warnings: [{ code: "gateway_paused", message: PAUSE_REASON }] });
    expect(headers.get("retry-after")).toBe("5");
    expect((await api.get("/v1/status")).body.paused.reason).toBe(PAUSE_REASON);
  });

  test("POST /run fails its run, so that it does not execute after the pause", async () => {
    const response = api.post("/run", { prompt: "a" });
    await (await api.turns.startTurn(await api.turns.waitForQueuedRun())).pauseGateway(PAUSE_REASON);
    const expectedFailure = {
      status: 422,
      body: { status: "failed", error: { code: "model_error", message: PAUSE_REASON } },
    };

    expect(await response).toMatchObject(expectedFailure);
    // With no live worker, no run is admitted as a probe.
    await api.store.runMaintenance({ worker: "test", slots: 0, leaseMs: 1 });
    expect(await api.post("/run", { prompt: "b" })).toMatchObject(expectedFailure);
    expect((await api.get("/v1/status")).body.queued).toBe(0);
    expect((await api.post("/v1/runs?wait=600", { prompt: "c" })).status).toBe(202);
  });
});
