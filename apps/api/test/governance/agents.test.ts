import { AgentView } from "@errand/protocol";
import {
  createMcpServer,
  createTenantFixture,
  createTokenAuth,
  expectSuccess,
  summarizeResponse,
} from "./tenant-fixture.ts";

test("a saved agent's instructions, model and limits govern its runs", async () => {
  const fixture = await createTenantFixture({ worker: true });
  const key = await fixture.issueKey({ scopes: ["run", "agents"] });
  const settings = { name: "Digest", instructions: "Answer in Welsh.", model: "small", limits: { max_steps: 3 } };
  const agent = AgentView.parse(expectSuccess(await key.post("/v1/agents", settings)));
  expect(agent).toMatchObject({ ...settings, role: "full", origin: "api", limits: { max_steps: 3, timeout_s: 120 } });

  const submitRun = () => key.post("/v1/runs?wait=20", { prompt: "Go.", agent: agent.id });
  expect((await submitRun()).body).toMatchObject({ agent: agent.id, limits: { max_steps: 3 } });
  expect(fixture.gateway.requests[0].body.model).toBe("small");
  expect(JSON.stringify(fixture.gateway.requests[0].messages)).toContain("Answer in Welsh.");

  await key.patch(`/v1/agents/${agent.id}`, { instructions: null, model: null });
  expect((await submitRun()).body).toMatchObject({ status: "succeeded", limits: { max_steps: 3 } });
  expect(fixture.gateway.requests.at(-1).body.model).toBe(fixture.gateway.config.default);
  expect(JSON.stringify(fixture.gateway.requests.at(-1).messages)).not.toContain("Welsh");
});

test("only an admin can raise a limit above the config file's, or choose an id", async () => {
  const fixture = await createTenantFixture();
  const { path, edit } = await fixture.createAgent();
  const creator = await fixture.issueKey({ scopes: ["agents"] });
  const limits = { max_cost_usd: 5 };

  expect(summarizeResponse(await creator.post("/v1/agents", { name: "A", limits }))).toBe(
    "400 invalid_request limits.max_cost_usd",
  );
  expect(summarizeResponse(await creator.post("/v1/agents", { name: "A", id: "mine" }))).toBe("400 invalid_request id");
  expect(summarizeResponse(await edit.patch(path, { limits }))).toBe("400 invalid_request limits.max_cost_usd");
  expect((await fixture.admin.patch(path, { limits })).status).toBe(200);
  expect((await edit.patch(path, { limits: { ...limits, max_steps: 2 } })).status).toBe(200);
});

test("an id is never used twice, even after its agent is deleted", async () => {
  const { admin } = await createTenantFixture();
  const createAgent = (id) => admin.post("/v1/agents", { name: "A", id });
  expect((await Promise.all([createAgent("digest"), createAgent("digest")])).map(summarizeResponse).sort()).toEqual([
    "201",
    "409 conflict",
  ]);
  await admin.delete("/v1/agents/digest");
  expect(summarizeResponse(await createAgent("digest"))).toBe("409 conflict");
  expect(summarizeResponse(await createAgent("default"))).toBe("409 conflict");
});

test("config agents are read-only, and omit values from environment variables", async () => {
  const server = await createMcpServer();
  const crm = { url: `${server.url}?key=url-secret`, headers: { Authorization: "Bearer header-secret" } };
  const fixture = await createTenantFixture({
    config: { agents: { triage: { instructions: "Sort.", servers: { crm } } } },
  });
  const { admin } = fixture;
  const path = "/v1/agents/triage";

  expect((await admin.get(path)).body).toMatchObject({ origin: "config", instructions: "Sort.", servers: ["crm"] });
  expect((await admin.get(`${path}/connections`)).body.data).toMatchObject([{ name: "crm", origin: "config" }]);
  const updateRequests = [
    admin.patch(path, { name: "New" }),
    admin.delete(path),
    admin.put(`${path}/members/${(await fixture.issueKey()).id}`, { role: "edit" }),
    admin.post(`${path}/connections`, { url: server.url }),
    admin.patch(`${path}/connections/crm`, { enabled: false }),
    admin.patch(`${path}/connections/crm/tools/echo`, { enabled: false }),
    admin.delete(`${path}/connections/crm`),
  ];
  expect(new Set((await Promise.all(updateRequests)).map(summarizeResponse))).toEqual(new Set(["409 read_only_agent"]));
  expect(fixture.responseBodies.join()).not.toMatch(/url-secret|header-secret/);
});

test("each caller paginates its own saved and config agents", async () => {
  const fixture = await createTenantFixture({ config: { agents: { a: {}, b: {} } } });
  const [first, second] = [await fixture.createAgent(), await fixture.createAgent()];
  async function listAgentIds(caller, limit, cursor = "") {
    const page = expectSuccess(await caller.get(`/v1/agents?limit=${limit}${cursor && `&cursor=${cursor}`}`));
    expect(page.data.length).toBeLessThanOrEqual(limit);
    return [
      ...page.data.map(({ id }) => id),
      ...(page.next_cursor ? await listAgentIds(caller, limit, page.next_cursor) : []),
    ];
  }

  for (const limit of [1, 2, 3, 20])
    expect(await listAgentIds(fixture.admin, limit)).toEqual([second.id, first.id, "a", "b", "default"]);
  expect(await listAgentIds(first.interact, 1)).toEqual([first.id, "default"]);
});

test("keys that share a config agent do not see each other", async () => {
  const fixture = await createTenantFixture();
  const [firstKey] = [await fixture.issueKey(), await fixture.issueKey()];
  expect((await firstKey.get("/v1/agents/default/members")).body.data).toMatchObject([
    { key: firstKey.id, role: "interact" },
  ]);
  expect((await fixture.admin.get("/v1/agents/default/members")).body.data).toHaveLength(2);
});

test("deleting an agent deletes its credentials and its members' access", async () => {
  const fixture = await createTenantFixture();
  const agent = await fixture.createAgent();
  await agent.addConnection((await createMcpServer()).url, createTokenAuth("t0ken"));
  expect(await fixture.dumpRedis()).toContain("credentials");

  expect((await agent.full.delete(agent.path)).status).toBe(204);
  expect(await fixture.dumpRedis()).not.toContain("credentials");
  expect((await agent.full.get(agent.path)).status).toBe(404);
  expect((await agent.full.get("/v1/agents")).body.data).toMatchObject([{ id: "default" }]);
});
