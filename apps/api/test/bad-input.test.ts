import { gzipSync } from "node:zlib";
import { Problem } from "@errand/protocol";
import { startReceiver } from "@errand/testkit";
import fc from "fast-check";
import { startTestApi, summarizeProblem } from "./harness.ts";

let api;
let receiver;
beforeAll(async () => {
  [api, receiver] = await Promise.all([startTestApi(), startReceiver()]);
});
afterAll(() => Promise.all([api.close(), receiver.close()]));

test.each([
  [{ prompt: undefined }, "prompt", "is required"],
  [{ prompt: " \n" }, "prompt", "blank"],
  [{ promt: "a" }, "promt", "known: prompt"],
  [{ limits: { steps: 1 } }, "limits.steps", "not a known field"],
  [{ limits: { max_cost_usd: 0.26 } }, "limits.max_cost_usd", "limit of 0.25"],
  [{ agent: "triage", limits: { max_steps: 4 } }, "limits.max_steps", "limit of 3"],
  [{ agent: "constructor" }, "agent", "no agent"],
  [{ servers: ["crm", "mail"] }, "servers.1", "crm, wiki"],
  [{ tools: ["search"] }, "tools.0", "SERVER.TOOL"],
  [{ servers: ["crm"], tools: ["wiki.search"] }, "tools.0", "(crm)"],
  [{ require_tools: ["mail.send"] }, "require_tools.0", "SERVER.TOOL"],
  [{ tools: ["crm.search"], require_tools: ["crm.create"] }, "require_tools.0", "leaves it out"],
  [{ output_schema: { type: "thing" } }, "output_schema", "type"],
  [{ webhook: { url: "not a url" } }, "webhook.url", "URL"],
  [{ metadata: { ids: [2 ** 63] } }, "metadata.ids.0", "as a string"],
])("%j is rejected, naming %s", async (fields, path, expectedDetail) => {
  const response = await api.post("/v1/runs", { prompt: "a", ...fields });
  expect(summarizeProblem(response)).toEqual([400, "invalid_request", path]);
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  expect(Problem.parse(response.body).detail).toContain(expectedDetail);
  expect((await api.get("/v1/runs")).body.data).toEqual([]);
});

test("one response lists every invalid field", async () => {
  const response = await api.post("/v1/runs", { prompt: 1, dry_run: "yes", extra: 1 });
  expect(summarizeProblem(response)).toEqual([400, "invalid_request", "prompt", "dry_run", "extra"]);
});

test.each([
  ["/v1/runs?state=failed", "state"],
  ["/v1/runs?status=done", "status"],
  ["/v1/runs?status=failed&status=queued", "status"],
  ["/v1/runs?limit=101", "limit"],
  ["/v1/runs?limit=many", "limit"],
  ["/v1/runs?cursor=nonsense", "cursor"],
  ["/v1/runs?from=yesterday", "from"],
  ["/v1/runs?from=2027-02-30", "from"],
  ["/v1/usage?from=2027-01-02&to=2027-01-01", "from"],
  ["/v1/usage?group_by=week", "group_by"],
  ["/v1/status?verbose=1", "verbose"],
])("%s is rejected, naming %s", async (url, path) => {
  expect(summarizeProblem(await api.get(url))).toEqual([400, "invalid_request", path]);
});

test("a body that is not a JSON object is rejected", async () => {
  expect(summarizeProblem(await api.post("/v1/runs", '{"prompt": "a'))).toEqual([400, "invalid_json"]);
  expect(summarizeProblem(await api.post("/v1/runs", "prompt=a"))).toEqual([400, "invalid_json"]);
  for (const body of ["null", "[]", '"a"']) {
    expect((await api.post("/v1/runs", body)).body.detail).toBe("The body must be a JSON object.");
  }
  const latin1 = await api.post("/v1/runs", "{}", { "content-type": "application/json; charset=latin1" });
  expect(summarizeProblem(latin1)).toEqual([415, "unsupported_media_type"]);
});

test("a body over the size limit is rejected, compressed or not", async () => {
  const body = JSON.stringify({ prompt: "a".repeat(1024 * 1024) });
  expect(summarizeProblem(await api.post("/v1/runs", body))).toEqual([413, "payload_too_large"]);
  const gzipResponse = await api.post("/v1/runs", gzipSync(body), { "content-encoding": "gzip" });
  expect(summarizeProblem(gzipResponse)).toEqual([413, "payload_too_large"]);
});

test("a body over the nesting limit is rejected, naming the field", async () => {
  const body = `{"prompt":"a","metadata":{"deep":${"[".repeat(200_000)}${"]".repeat(200_000)}}}`;
  expect(summarizeProblem(await api.post("/v1/runs", body))).toEqual([400, "invalid_request", "metadata.deep"]);
});

test("the response to a request with very many errors is bounded in size", async () => {
  const response = await api.post("/v1/runs", { prompt: "a", tools: Array(300_000).fill(1) });
  expect(response.status).toBe(400);
  expect(response.text.length).toBeLessThan(20_000);
});

test("a webhook requires an allowed address, no URL credentials and a signing secret", async () => {
  const submitWithWebhook = (target, url) => target.post("/v1/runs", { prompt: "a", webhook: { url } });
  const blockedResponse = await submitWithWebhook(api, receiver.url);
  expect(summarizeProblem(blockedResponse)).toEqual([400, "invalid_request", "webhook.url"]);
  expect(blockedResponse.body.detail).toContain("network.allow");

  const config = { network: { allow: ["127.0.0.1"] } };
  const apiWithoutSecret = await startTestApi({ config, secrets: { adminWebhookSecret: undefined } });
  try {
    expect((await submitWithWebhook(apiWithoutSecret, receiver.url)).body.detail).toContain("ERRAND_WEBHOOK_SECRET");
    const tenant = await apiWithoutSecret.issueKey();
    expect((await submitWithWebhook(tenant, receiver.url.replace("//", "//a:b@"))).body.detail).toContain("password");
    expect((await submitWithWebhook(tenant, receiver.url)).status).toBe(202);
  } finally {
    await apiWithoutSecret.close();
  }
});

test("unknown paths and methods get problem documents", async () => {
  expect(summarizeProblem(await api.get("/v2/runs"))).toEqual([404, "not_found"]);
  expect(summarizeProblem(await api.get("/v1/runs/run_missing"))).toEqual([404, "not_found"]);
  expect(summarizeProblem(await api.get("/v1/runs/run_a:journal"))).toEqual([404, "not_found"]);
  expect(summarizeProblem(await api.get("/v1/runs/%E0%A4%A"))).toEqual([400, "invalid_request"]);
  const methodResponse = await api.sendRequest("DELETE", "/v1/runs");
  expect(summarizeProblem(methodResponse)).toEqual([405, "method_not_allowed"]);
  expect(methodResponse.headers.get("allow")).toBe("POST, GET");
});

test("no JSON value in any field causes a server error", async () => {
  const isolatedApi = await startTestApi();
  const field = fc.constantFrom(
    "prompt",
    "agent",
    "servers",
    "tools",
    "output_schema",
    "limits",
    "metadata",
    "customer",
  );
  const property = fc.asyncProperty(field, fc.jsonValue({ stringUnit: "binary" }), async (name, value) => {
    expect([202, 400]).toContain((await isolatedApi.post("/v1/runs", { prompt: "a", [name]: value })).status);
  });
  await fc.assert(property, { seed: 7, numRuns: 150 }).finally(isolatedApi.close);
});
