import { Run } from "@errand/protocol";
import { getSharedRedis } from "@errand/testkit";
import { startTestApi, summarizeProblem } from "./harness.ts";

let api;
beforeEach(async () => {
  api = await startTestApi();
});
afterEach(() => api.close());

test("202 means that the run is stored, with its agent's model and limits", async () => {
  const request = { prompt: "Sort the inbox.", agent: "triage", limits: { timeout_s: 5 }, customer: "acme" };
  const { status, body, headers } = await api.post("/v1/runs", request);

  expect(status).toBe(202);
  expect(Run.parse(body)).toMatchObject({
    status: "queued",
    request,
    key: "admin",
    model: "large",
    limits: { max_steps: 3, max_tool_calls: 20, timeout_s: 5 },
  });
  expect((await api.get(headers.get("location"))).body).toEqual(body);
});

test("concurrent requests with one idempotency key create one run", async () => {
  const postRun = (body, key = "digest") => api.post("/v1/runs", body, { "idempotency-key": key });
  const responses = await Promise.all(
    Array.from({ length: 20 }, () => postRun({ prompt: "a", metadata: { x: 1, y: 2 } })),
  );
  const { id } = responses[0].body;

  expect((await api.get("/v1/runs")).body.data.map((run) => run.id)).toEqual([id]);
  expect(responses.every(({ status, body }) => status === 202 && body.id === id)).toBe(true);
  expect(responses.filter(({ headers }) => headers.has("idempotent-replayed"))).toHaveLength(19);
  expect((await postRun({ metadata: { y: 2, x: 1 }, prompt: "a" }, '"digest"')).body.id).toBe(id);
  expect(summarizeProblem(await postRun({ prompt: "b" }))).toEqual([422, "idempotency_key_reused"]);
});

test("an idempotency key is scoped to one API key", async () => {
  const tenant = await api.issueKey();
  const first = await api.post("/v1/runs", { prompt: "a" }, { "idempotency-key": "1" });
  const second = await tenant.post("/v1/runs", { prompt: "b" }, { "idempotency-key": "1" });
  expect(second.status).toBe(202);
  expect(second.body.id).not.toBe(first.body.id);
});

test.each(["", "k".repeat(256)])("an empty or overlong idempotency key is rejected", async (key) => {
  const response = await api.post("/v1/runs", { prompt: "a" }, { "idempotency-key": key });
  expect(summarizeProblem(response)).toEqual([400, "invalid_request", "Idempotency-Key"]);
});

test("the worker gets the caller's traceparent, unless it is malformed", async () => {
  const traceparent = `00-${"ab".repeat(16)}-${"cd".repeat(8)}-01`;
  const validResponse = await api.post("/v1/runs", { prompt: "a" }, { traceparent });
  const malformedResponse = await api.post("/v1/runs", { prompt: "a" }, { traceparent: "nonsense" });
  expect((await api.turns.startTurn(validResponse.body.id)).spec.traceparent).toBe(traceparent);
  expect((await api.turns.startTurn(malformedResponse.body.id)).spec.traceparent).toBeUndefined();
});

test.each([
  ["with a byte order mark", '\uFEFF{"prompt":"Grüße 🌍"}', "application/json"],
  ["with a form content type, as curl sends", '{"prompt":"Grüße 🌍"}', "application/x-www-form-urlencoded"],
  ["with a text content type, as fetch sends", '{"prompt":"Grüße 🌍"}', "text/plain;charset=UTF-8"],
])("JSON %s is parsed", async (_, body, type) => {
  const response = await api.post("/v1/runs", body, { "content-type": type });
  expect(response.body.request).toEqual({ prompt: "Grüße 🌍" });
});

test("metadata is returned unchanged", async () => {
  const metadata = '{"__proto__":{"a":1},"empty":[],"none":null,"id":9007199254740991}';
  const { body } = await api.post("/v1/runs", `{"prompt":"a","metadata":${metadata}}`);
  expect(JSON.stringify((await api.get(`/v1/runs/${body.id}`)).body.metadata)).toBe(metadata);
});

test("an idempotent replay returns its run even if the request is no longer valid", async () => {
  const postRun = (targetApi, key, prompt = "a") =>
    targetApi.post("/v1/runs", { prompt, agent: "triage" }, { "idempotency-key": key });
  const redis = await getSharedRedis();
  const [apiWithAgent, apiWithoutAgent] = await Promise.all([
    startTestApi({ redis }),
    startTestApi({ redis, config: { agents: {} } }),
  ]);
  const responses = [
    await postRun(apiWithAgent, "1"),
    await postRun(apiWithoutAgent, "1"),
    await postRun(apiWithoutAgent, "2"),
    await postRun(apiWithoutAgent, "1", "b"),
  ];
  await Promise.all([apiWithAgent.close(), apiWithoutAgent.close()]);

  expect(responses.map(({ status }) => status)).toEqual([202, 202, 400, 400]);
  expect(responses[1].body.id).toBe(responses[0].body.id);
  expect(responses[1].headers.get("idempotent-replayed")).toBe("true");
});
