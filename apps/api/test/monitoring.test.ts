import { QueueStatus } from "@errand/protocol";
import { startTestApi } from "./harness.ts";

let api;
beforeEach(async () => {
  api = await startTestApi({ workerMetrics: async () => "errand_worker_active_runs 3\n" });
});
afterEach(() => api.close());

test("health and readiness need no key", async () => {
  for (const path of ["/healthz", "/readyz"]) {
    expect(await api.createClient(undefined).get(path)).toMatchObject({ status: 200, body: { status: "ok" } });
  }
});

test("with no worker, a queued run counts as due", async () => {
  expect((await api.get("/v1/status")).body.due).toBe(0);
  await api.submitRun();
  expect(QueueStatus.parse((await api.get("/v1/status")).body)).toMatchObject({ queued: 1, due: 1, workers: 0 });
});

test("metrics show the queue, the ledger, requests and a worker in the same process", async () => {
  const id = await api.turns.finishRun(await api.submitRun(), { nanos: 2_000_000, model: 'odd"\nname' });
  await api.submitRun();
  await api.get(`/v1/runs/${id}`);
  await api.get("/metrics");
  const { text, headers } = await api.get("/metrics");
  const lines = text.split("\n").filter((line) => line && !line.startsWith("#"));
  const model = String.raw`model="odd\"\nname"`;

  expect(headers.get("content-type")).toContain("version=0.0.4");
  expect(lines.filter((line) => !/^errand_\w+(\{.*\})? \S+$/.test(line))).toEqual([]);
  expect(lines).toEqual(
    expect.arrayContaining([
      "errand_redis_up 1",
      'errand_queue_depth{status="queued"} 1',
      `errand_runs_total{${model},status="succeeded"} 1`,
      `errand_tokens_total{${model},type="cached_input"} 40`,
      `errand_cost_usd_total{${model}} 0.002`,
      'errand_http_request_duration_seconds_count{method="GET",route="/v1/runs/:id",status="200"} 1',
      "errand_worker_active_runs 3",
    ]),
  );
});
