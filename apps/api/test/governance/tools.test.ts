import {
  approveFirstCall,
  createMcpServer,
  createTenantFixture,
  expectSuccess,
  summarizeResponse,
} from "./tenant-fixture.ts";

async function createConnectedAgent(options?) {
  const fixture = await createTenantFixture({ worker: true });
  const agent = await fixture.createAgent();
  const server = await createMcpServer(options);
  await agent.addConnection(server.url);
  const findTool = async (name) =>
    expectSuccess(await agent.edit.get(`${agent.crmPath}/tools`)).data.find((candidate) => candidate.name === name);
  return { fixture, server, findTool, ...agent };
}

test("reads execute automatically, writes require approval, and the approved arguments are sent unchanged", async () => {
  const { server, findTool, runToolCall, full } = await createConnectedAgent();
  expect(await findTool("echo")).toMatchObject({ kind: "read", enabled: true, approval: "auto" });
  expect(await findTool("append")).toMatchObject({ kind: "write", enabled: true, approval: "ask" });

  const waitingRun = await runToolCall("append", { text: "Ünï <b>code</b>" });
  expect(server.calls).toEqual([]);
  await approveFirstCall(full, waitingRun);
  expect(server.calls).toEqual([{ tool: "append", arguments: waitingRun.approvals[0].arguments }]);
});

test("a connection's approval setting applies to every tool that has no setting of its own", async () => {
  const { crmPath, edit, runToolCall } = await createConnectedAgent();
  const getAppendRunStatus = async () => (await runToolCall("append", { text: "x" })).status;
  await edit.patch(crmPath, { approval: "auto" });
  expect(await getAppendRunStatus()).toBe("succeeded");
  expect((await edit.patch(`${crmPath}/tools/append`, { approval: "ask" })).body.approval).toBe("ask");
  expect(await getAppendRunStatus()).toBe("waiting");
  expect((await edit.patch(`${crmPath}/tools/append`, { approval: null })).body.approval).toBe("auto");
  await edit.patch(crmPath, { approval: null });
  expect(await getAppendRunStatus()).toBe("waiting");
});

test("a read tool can be set to require approval", async () => {
  const { crmPath, edit, runToolCall } = await createConnectedAgent();
  await edit.patch(`${crmPath}/tools/echo`, { approval: "ask" });
  expect((await runToolCall("echo", { text: "x" })).approvals).toMatchObject([{ tool: "echo" }]);
});

test("a disabled tool is listed but not sent to the model, and an unknown tool name is an error", async () => {
  const { fixture, crmPath, edit, findTool, runToolCall } = await createConnectedAgent();
  expect(summarizeResponse(await edit.patch(`${crmPath}/tools/apend`, { enabled: false }))).toBe("404 not_found");
  await edit.patch(`${crmPath}/tools/append`, { enabled: false });
  await edit.patch(`${crmPath}/tools/append`, { approval: "auto" });

  expect(await findTool("append")).toMatchObject({ enabled: false, approval: "auto" });
  await runToolCall("echo", { text: "x" });
  expect(fixture.gateway.requests[0].toolNames).toContain("crm__echo");
  expect(fixture.gateway.requests[0].toolNames).not.toContain("crm__append");
});

test("a known tool can be disabled while its server is down", async () => {
  const { server, crmPath, edit, findTool } = await createConnectedAgent();
  await findTool("append");
  await server.close();
  expect((await edit.patch(`${crmPath}/tools/append`, { enabled: false })).body.enabled).toBe(false);
});

test("any string is a valid tool name, and concurrent updates are all applied", async () => {
  const names = ["__proto__", "constructor", "a/b c"];
  const { crmPath, edit, findTool } = await createConnectedAgent({
    tools: [...names, "other"].map((name) => ({ name })),
  });
  await Promise.all(
    names.map((name) => edit.patch(`${crmPath}/tools/${encodeURIComponent(name)}`, { enabled: false })),
  );
  for (const name of names) expect((await findTool(name)).enabled).toBe(false);
  expect((await findTool("other")).enabled).toBe(true);
});

test("repeatable defaults to the server's idempotentHint, and null restores that default", async () => {
  const { crmPath, edit, findTool } = await createConnectedAgent({
    tools: [{ name: "put", annotations: { idempotentHint: true } }, { name: "press" }],
  });
  expect([(await findTool("put")).repeatable, (await findTool("press")).repeatable]).toEqual([true, false]);
  await edit.patch(`${crmPath}/tools/press`, { repeatable: true });
  expect((await findTool("press")).repeatable).toBe(true);
  expect((await edit.patch(`${crmPath}/tools/put`, { repeatable: false })).body.repeatable).toBe(false);
  expect((await edit.patch(`${crmPath}/tools/put`, { repeatable: null })).body.repeatable).toBe(true);
});
