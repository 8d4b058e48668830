import { ConnectionView } from "@errand/protocol";
import { callTool, createStdioMcpServer, startRedis } from "@errand/testkit";
import {
  approveFirstCall,
  createMcpServer,
  createTenantFixture,
  createTokenAuth,
  expectSuccess,
  registerCleanup,
  summarizeResponse,
} from "./tenant-fixture.ts";

test("credentials are sent to the server, and never appear in Redis, responses or model requests", async () => {
  const fixture = await createTenantFixture({ worker: true });
  const agent = await fixture.createAgent();
  const server = await createMcpServer({ authorize: (headers) => headers["x-api-key"] === "s3cret-value" });
  const added = await agent.addConnection(server.url, { type: "headers", headers: { "X-API-Key": "s3cret-value" } });
  expect(ConnectionView.parse(added)).toMatchObject({ owner: agent.edit.id, auth: "headers", status: "untested" });

  expect((await agent.runToolCall("echo", { text: "hi" })).tool_calls).toMatchObject([{ server: "crm", status: "ok" }]);
  for (const path of [agent.path, `${agent.path}/connections`, `${agent.crmPath}/tools`, "/v1/audit"])
    await fixture.admin.get(path);
  expect(JSON.stringify([fixture.responseBodies, await fixture.dumpRedis(), fixture.gateway.requests])).not.toContain(
    "s3cret-value",
  );
});

test("a connection test reports connected, needs_sign_in or unreachable, and its result is stored", async () => {
  const { addConnection, crmPath, edit } = await (await createTenantFixture({ worker: true })).createAgent();
  const server = await createMcpServer({ authorize: (headers) => headers.authorization === "Bearer right-token" });
  await addConnection(server.url, createTokenAuth("wrong-token"));
  const testConnection = async () => expectSuccess(await edit.post(`${crmPath}/test`));
  expect(await testConnection()).toMatchObject({ status: "needs_sign_in", error: expect.any(String) });

  expect((await edit.post(`${crmPath}/reconnect`, { auth: createTokenAuth("right-token") })).body).toMatchObject({
    status: "untested",
    error: null,
  });
  expect(await testConnection()).toMatchObject({ status: "connected", error: null });

  await server.close();
  const unreachableView = await testConnection();
  expect(unreachableView).toMatchObject({
    status: "unreachable",
    error: expect.any(String),
    checked_at: expect.any(String),
  });
  expect((await edit.get(crmPath)).body).toEqual(unreachableView);
  expect(summarizeResponse(await edit.get(`${crmPath}/tools`))).toBe("409 connection_unavailable");
});

test("a config agent's child process is inspected by a worker, never by the API", async () => {
  const child = registerCleanup(createStdioMcpServer());
  const fixture = await createTenantFixture({
    config: { servers: { local: { ...child.config, tools: { echo: { enabled: false } } } } },
  });
  const localPath = "/v1/agents/default/connections/local";
  expect(summarizeResponse(await fixture.admin.post(`${localPath}/test`))).toBe("503 no_worker");
  expect(child.getStartedPids()).toHaveLength(0);

  await fixture.addWorker();
  expect((await fixture.admin.post(`${localPath}/test`)).body.status).toBe("connected");
  expect((await fixture.admin.get(`${localPath}/tools`)).body.data).toContainEqual(
    expect.objectContaining({ name: "echo", enabled: false }),
  );
});

test.each([
  ["disconnecting", (agent) => agent.edit.delete(agent.crmPath)],
  ["disabling the connection", (agent) => agent.coEditor.patch(agent.crmPath, { enabled: false })],
  ["disabling the tool", (agent) => agent.edit.patch(`${agent.crmPath}/tools/echo`, { enabled: false })],
  ["restricting the policy", (_, fixture) => fixture.admin.patch("/v1/settings", { install: "approved" })],
  ["deleting the agent", (agent) => agent.full.delete(agent.path)],
])("%s denies a running run's later calls", async (_, revokeAccess) => {
  const fixture = await createTenantFixture({ worker: true });
  const agent = await fixture.createAgent();
  const server = await createMcpServer();
  await agent.addConnection(server.url, createTokenAuth("some-token"));
  fixture.gateway.reply = async ({ results }) => {
    if (results.length === 1) expectSuccess(await revokeAccess(agent, fixture));
    return results.length < 2 ? callTool("crm__echo", { text: `call ${results.length}` }) : "Done.";
  };

  const run = expectSuccess(await fixture.admin.post("/v1/runs?wait=20", { prompt: "Go.", agent: agent.id }));
  expect(run.tool_calls.map(({ status }) => status)).toEqual(["ok", "denied"]);
  expect(server.calls).toHaveLength(1);
});

test("a re-enabled connection keeps its credentials", async () => {
  const { addConnection, crmPath, edit, runToolCall } = await (
    await createTenantFixture({ worker: true })
  ).createAgent();
  await addConnection(
    (await createMcpServer({ authorize: (headers) => headers.authorization === "Bearer kept-token" })).url,
    createTokenAuth("kept-token"),
  );
  expect((await edit.patch(crmPath, { enabled: false })).body.status).toBe("disabled");
  await edit.patch(crmPath, { enabled: true });
  expect((await runToolCall("echo", { text: "hi" })).tool_calls).toMatchObject([{ status: "ok" }]);
});

test("two agents' connections to one service are independent", async () => {
  const fixture = await createTenantFixture({ worker: true });
  const server = await createMcpServer();
  const [first, second] = [await fixture.createAgent(), await fixture.createAgent()];
  await first.addConnection(server.url, createTokenAuth("first-token"));
  await second.addConnection(server.url, createTokenAuth("second-token"));
  await first.runToolCall("echo", { text: "a" });
  await second.runToolCall("echo", { text: "b" });
  await first.edit.delete(first.crmPath);
  await second.runToolCall("echo", { text: "c" });

  const calls = server.requests.filter(({ method }) => method === "tools/call");
  expect(calls.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer first-token",
    "Bearer second-token",
    "Bearer second-token",
  ]);
});

test("concurrent additions create one connection per service", async () => {
  const { path, edit } = await (await createTenantFixture()).createAgent();
  const { url } = await createMcpServer();
  const postConnection = (url) => edit.post(`${path}/connections`, { url, display_name: "Sales CRM" });

  const duplicateResponses = await Promise.all(
    [url, `${url}/`, `${url}?account=2`, url.replace("http", "HTTP")].map(postConnection),
  );
  expect(duplicateResponses.map(summarizeResponse).sort()).toEqual([
    "201",
    ...Array(3).fill("409 service_already_connected"),
  ]);
  await Promise.all(["a", "b", "c"].map((other) => postConnection(`${url}/${other}`)));
  expect((await edit.get(path)).body.servers).toEqual(["sales-crm", "sales-crm-2", "sales-crm-3", "sales-crm-4"]);
});

test("changing a connection's URL discards its credentials and permissions", async () => {
  const { addConnection, crmPath, edit, coEditor, runToolCall } = await (
    await createTenantFixture({ worker: true })
  ).createAgent();
  const [oldServer, newServer] = [await createMcpServer(), await createMcpServer()];
  await addConnection(oldServer.url, createTokenAuth("private-token"));
  await edit.patch(crmPath, { approval: "auto" });
  expect((await runToolCall("append", { text: "a" })).status).toBe("succeeded");

  expect(summarizeResponse(await coEditor.patch(crmPath, { url: newServer.url }))).toBe("400 invalid_request url");
  expect(summarizeResponse(await coEditor.post(`${crmPath}/reconnect`, { url: newServer.url }))).toBe(
    "400 invalid_request auth",
  );
  expectSuccess(await coEditor.post(`${crmPath}/reconnect`, { url: newServer.url, auth: { type: "none" } }));
  expect((await runToolCall("append", { text: "b" })).status).toBe("waiting");
  expect(newServer.requests).not.toEqual([]);
  expect(JSON.stringify(newServer.requests)).not.toContain("private-token");
});

test.each([
  [
    "given another account",
    ({ edit, crmPath }) => edit.post(`${crmPath}/reconnect`, { auth: createTokenAuth("other-token") }),
  ],
  [
    "moved",
    ({ edit, crmPath }, url) => edit.post(`${crmPath}/reconnect`, { url: `${url}?team=2`, auth: { type: "none" } }),
  ],
  [
    "replaced under its name",
    ({ edit, crmPath, addConnection }, url) => edit.delete(crmPath).then(() => addConnection(url)),
  ],
])("an approved call requires a new approval if its connection was %s", async (_, changeConnection) => {
  const agent = await (await createTenantFixture({ worker: true })).createAgent();
  const server = await createMcpServer();
  await agent.addConnection(server.url, createTokenAuth("first-token"));
  const waitingRun = await agent.runToolCall("append", { text: "a" });
  await changeConnection(agent, server.url);

  const secondApprovalRun = expectSuccess(await approveFirstCall(agent.interact, waitingRun));
  expect(secondApprovalRun.approvals).toEqual([
    {
      ...waitingRun.approvals[0],
      id: expect.any(String),
      expires_at: expect.any(String),
      reason: expect.stringContaining("was reconnected"),
    },
  ]);
  expect(expectSuccess(await approveFirstCall(agent.interact, waitingRun)).status).toBe("waiting");
  expect(server.calls).toEqual([]);
  expect(expectSuccess(await approveFirstCall(agent.interact, secondApprovalRun)).status).toBe("succeeded");
  expect(server.calls).toMatchObject([{ arguments: { text: "a" } }]);
});

test("a connection and a member can be removed while Redis is full", async () => {
  const redis = await startRedis();
  registerCleanup({ close: () => redis.stop() });
  const fixture = await createTenantFixture({ redis: { url: redis.url } });
  const { addConnection, crmPath, path, full, interact } = await fixture.createAgent();
  await addConnection((await createMcpServer()).url, createTokenAuth("some-token"));
  await fixture.store.redis.config("SET", "maxmemory", "1");

  expect(summarizeResponse(await full.patch(path, { name: "Renamed" }))).toBe("503 store_full");
  expect(summarizeResponse(await full.delete(crmPath))).toBe("204");
  expect(summarizeResponse(await full.delete(`${path}/members/${interact.id}`))).toBe("204");
});

test("a worker that cannot decrypt credentials reports the error, and does not connect without them", async () => {
  const fixture = await createTenantFixture();
  await createTenantFixture({ worker: true, redis: fixture.redis, secrets: { secretKey: undefined } });
  const { addConnection, crmPath, edit } = await fixture.createAgent();
  const server = await createMcpServer();
  await addConnection(server.url, createTokenAuth("some-token"));

  expect((await edit.post(`${crmPath}/test`)).body.error).toContain("ERRAND_SECRET_KEY");
  expect(server.requests).toEqual([]);
});
