import { startRedis, waitUntil } from "@errand/testkit";
import { startTestApi, summarizeProblem } from "./harness.ts";

let redis;
let api;
beforeEach(async () => {
  redis = await startRedis();
  api = await startTestApi({ redis: { url: redis.url } });
});
afterEach(async () => {
  await api.close();
  await redis.stop();
});

test("during a Redis outage requests get 503, and the API recovers afterwards", async () => {
  const tenant = await api.issueKey();
  const id = await tenant.submitRun();
  await redis.kill();

  for (const caller of [api, tenant]) {
    const response = await caller.post("/v1/runs", { prompt: "a" });
    expect(summarizeProblem(response)).toEqual([503, "store_unavailable"]);
    expect(response.headers.get("retry-after")).toBe("1");
  }
  for (const path of ["/readyz", "/v1/runs", `/v1/runs/${id}`, "/v1/usage", "/v1/usage/budgets", "/v1/status"]) {
    expect([path, (await api.get(path)).status]).toEqual([path, 503]);
  }
  expect((await api.get("/healthz")).status).toBe(200);
  const { text } = await api.get("/metrics");
  expect(text).toContain("errand_redis_up 0");
  expect(text).not.toContain("errand_queue_depth");

  await redis.restart();
  await waitUntil(async () => (await api.get("/readyz")).status === 200);
  expect((await api.get("/v1/runs")).body.data).toMatchObject([{ id }]);
});

test("a submission that a stalled Redis executes after the 503 is discarded", async () => {
  const earlierId = await api.submitRun();
  process.kill(redis.pid, "SIGSTOP");
  const response = await api.post("/v1/runs", { prompt: "late" }).finally(() => process.kill(redis.pid, "SIGCONT"));
  expect(summarizeProblem(response)).toEqual([503, "store_unavailable"]);

  await waitUntil(async () => (await api.get("/readyz")).status === 200);
  expect(response.headers.get("location")).toBe(`/v1/runs/${response.body.run_id}`);
  expect((await api.get(`/v1/runs/${response.body.run_id}`)).status).toBe(404);
  expect((await api.get("/v1/runs")).body.data).toMatchObject([{ id: earlierId }]);
});

test("a wait and a stream survive a Redis restart", async () => {
  const response = api.post("/run", { prompt: "a" });
  const id = await api.turns.waitForQueuedRun();
  const stream = api.get(`/v1/runs/${id}/events`, { accept: "text/event-stream" });
  await api.waitForOpenWaits(2);
  await redis.restart();
  await api.turns.finishRun(id);

  expect((await response).status).toBe(200);
  expect((await stream).text).toContain("run.ended");
});

test("a stored run is reported as accepted when Redis fails during the wait", async () => {
  const response = api.post("/v1/runs?wait=600", { prompt: "a" });
  await api.waitForOpenWaits(1);
  await redis.kill();
  await api.closeApi();
  expect(await response).toMatchObject({ status: 202, body: { status: "queued" } });
});

test("a full Redis rejects new runs, and still serves results", async () => {
  const tenant = await api.issueKey({ requests_per_minute: 1000 });
  const id = await api.turns.finishRun(await tenant.submitRun());
  await api.store.redis.config("SET", "maxmemory", "100kb");

  expect(summarizeProblem(await tenant.post("/v1/runs", { prompt: "a" }))).toEqual([503, "store_full"]);
  expect((await tenant.get(`/v1/runs/${id}`)).body.output).toBe("Hello.");
  expect((await api.get("/readyz")).status).toBe(200);
});
