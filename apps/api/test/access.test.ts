import { ROUTES } from "@errand/protocol";
import { ADMIN_KEY, startTestApi, summarizeProblem } from "./harness.ts";

let api;
beforeEach(async () => {
  api = await startTestApi();
});
afterEach(() => api.close());

const getRunIds = ({ body }) => body.data.map(({ id }) => id);

test("every authenticated route rejects a missing or invalid key", async () => {
  for (const { method, path, scope } of Object.values(ROUTES)) {
    if (scope === "open") continue;
    for (const key of [undefined, `${ADMIN_KEY}x`]) {
      const response = await api.createClient(key).sendRequest(method.toUpperCase(), path);
      expect([path, ...summarizeProblem(response)]).toEqual([path, 401, "unauthorized"]);
      expect(response.headers.get("www-authenticate")).toBe("Bearer");
    }
  }
});

test("the key is accepted in either header, and is never logged", async () => {
  const anonymous = api.createClient(undefined);
  expect((await anonymous.get("/v1/runs", { "x-api-key": ADMIN_KEY })).status).toBe(200);
  expect((await anonymous.get("/v1/runs", { authorization: `bearer ${ADMIN_KEY}` })).status).toBe(200);
  expect(api.logs.length).toBeGreaterThan(0);
  expect(JSON.stringify(api.logs)).not.toContain(ADMIN_KEY);
});

test("a key needs the route's scope", async () => {
  const runner = await api.issueKey();
  const scraper = await api.issueKey({ scopes: ["metrics"] });
  const id = await runner.submitRun();

  for (const path of ["/v1/usage", "/metrics"])
    expect(summarizeProblem(await runner.get(path))).toEqual([403, "forbidden"]);
  expect((await runner.post(`/v1/runs/${id}/approvals/apr_1`, { decision: "approve" })).status).toBe(403);
  expect((await scraper.get("/metrics")).status).toBe(200);
  expect((await scraper.post("/v1/runs", { prompt: "a" })).body.detail).toContain("scope run");
});

test("a key can run only the agents in its agents field", async () => {
  const request = { prompt: "a", agent: "triage" };
  expect(summarizeProblem(await (await api.issueKey()).post("/v1/runs", request))).toEqual([403, "forbidden"]);
  expect((await (await api.issueKey({ agents: ["triage"] })).post("/v1/runs", request)).status).toBe(202);
});

test("every run route returns 404 for another key's run", async () => {
  const [owner, nonOwner] = [await api.issueKey(), await api.issueKey({ scopes: ["run", "approve"] })];
  const id = await owner.submitRun({ customer: "acme" });
  await (await api.turns.startTurn(id)).parkForApproval();

  for (const { method, path } of Object.values(ROUTES).filter(({ path }) => path.startsWith("/v1/runs/:id"))) {
    const url = path.replace(":id", id).replace(":approval_id", "apr_1");
    const body = path.includes("approvals") ? { decision: "approve" } : undefined;
    expect([path, ...summarizeProblem(await nonOwner.sendRequest(method.toUpperCase(), url, body))]).toEqual([
      path,
      404,
      "not_found",
    ]);
  }
  for (const filter of ["", `key=${owner.id}`, "customer=acme", "agent=default", "status=waiting"]) {
    expect(getRunIds(await nonOwner.get(`/v1/runs?${filter}`))).toEqual([]);
  }
  expect((await api.get(`/v1/runs/${id}`)).body.status).toBe("waiting");
});

test("an edit member sees and decides all of an agent's runs, and an interact member its own", async () => {
  const agent = (await api.post("/v1/agents", { name: "Sales" })).body.id;
  const scopes = ["run", "approve"];
  const [editor, user] = [await api.issueKey({ scopes }), await api.issueKey({ scopes })];
  await api.sendRequest("PUT", `/v1/agents/${agent}/members/${editor.id}`, { role: "edit" });
  await api.sendRequest("PUT", `/v1/agents/${agent}/members/${user.id}`, { role: "interact" });
  const visibleIds = [];
  for (let round = 0; round < 3; round++) {
    visibleIds.unshift(await editor.submitRun());
    visibleIds.unshift(await editor.submitRun({ agent }));
    visibleIds.unshift(await user.submitRun({ agent }));
    await user.submitRun();
  }

  const pagedIds = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await editor.get(`/v1/runs?limit=2${cursor && `&cursor=${cursor}`}`);
    pagedIds.push(...getRunIds(page));
    cursor = page.body.next_cursor;
  }
  expect(pagedIds).toEqual(visibleIds);
  const userRunIds = [visibleIds[0], visibleIds[3], visibleIds[6]];
  expect(getRunIds(await editor.get(`/v1/runs?key=${user.id}`))).toEqual(userRunIds);
  expect(getRunIds(await user.get(`/v1/runs?agent=${agent}`))).toEqual(userRunIds);
  expect((await user.get(`/v1/runs/${visibleIds[1]}`)).status).toBe(404);

  for (const id of userRunIds) await (await api.turns.startTurn(id)).parkForApproval();
  const approveRun = (member, id) => member.post(`/v1/runs/${id}/approvals/apr_1`, { decision: "approve" });
  expect((await approveRun(editor, userRunIds[0])).status).toBe(200);
  expect((await approveRun(user, userRunIds[1])).status).toBe(200);
  await api.sendRequest("DELETE", `/v1/agents/${agent}/members/${user.id}?keep_runs=true`);
  expect(summarizeProblem(await approveRun(user, userRunIds[2]))).toEqual([403, "forbidden"]);
});

test("a key over its rate limit gets 429 with Retry-After, and other keys are unaffected", async () => {
  const tenant = await api.issueKey({ requests_per_minute: 2 });
  await tenant.submitRun();
  await tenant.submitRun();
  const response = await tenant.post("/v1/runs", { prompt: "a" });

  expect(summarizeProblem(response)).toEqual([429, "rate_limited"]);
  expect(Number(response.headers.get("retry-after"))).toBeGreaterThan(0);
  expect(getRunIds(await api.get("/v1/runs"))).toHaveLength(2);
});
