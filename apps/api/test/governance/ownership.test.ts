import { createMcpServer, createTenantFixture, createTokenAuth, expectSuccess } from "./tenant-fixture.ts";

/** `edit` owns the connection, and has loosened some of its settings and tightened others. */
async function createLoosenedAgent() {
  const fixture = await createTenantFixture({ worker: true });
  const agent = await fixture.createAgent();
  const { edit, crmPath } = agent;
  const readTool = (name) => ({ name, annotations: { readOnlyHint: true } });
  const server = await createMcpServer({
    tools: [{ name: "create" }, { name: "update" }, { name: "remove" }, readTool("search")],
  });
  await agent.addConnection(server.url, createTokenAuth("first-token"));
  expectSuccess(await edit.patch(crmPath, { approval: "auto", shared: true }));
  const settingsByTool = {
    create: { approval: "auto" },
    update: { kind: "read" },
    remove: { enabled: false, approval: "auto" },
    search: { kind: "write", approval: "ask" },
  };
  for (const [tool, settings] of Object.entries(settingsByTool))
    expectSuccess(await edit.patch(`${crmPath}/tools/${tool}`, settings));
  async function listPolicies() {
    const { data } = expectSuccess(await fixture.admin.get(`${crmPath}/tools`));
    return Object.fromEntries(data.map(({ name, enabled, kind, approval }) => [name, [enabled, kind, approval]]));
  }
  const reconnect = async (member) =>
    expectSuccess(await member.post(`${crmPath}/reconnect`, { auth: createTokenAuth("second-token") }));
  return { fixture, server, listPolicies, reconnect, ...agent };
}

test("a new owner inherits restrictions, but no permission", async () => {
  const { server, coEditor, listPolicies, reconnect, runToolCall } = await createLoosenedAgent();
  expect(await reconnect(coEditor)).toMatchObject({ owner: coEditor.id, approval: null, shared: false });
  expect(await listPolicies()).toEqual({
    create: [true, "write", "ask"],
    update: [true, "write", "ask"],
    remove: [false, "write", "ask"],
    search: [true, "write", "ask"],
  });
  expect((await runToolCall("create", {})).status).toBe("waiting");
  expect(server.calls).toEqual([]);
});

test("an owner who replaces its own credentials keeps its settings", async () => {
  const { edit, listPolicies, reconnect } = await createLoosenedAgent();
  const policies = await listPolicies();
  expect(await reconnect(edit)).toMatchObject({ approval: "auto", shared: true });
  expect(await listPolicies()).toEqual(policies);
});

test("a removed owner's permissions are removed, and a tool can be restricted before the next owner arrives", async () => {
  const { path, crmPath, full, edit, listPolicies, reconnect } = await createLoosenedAgent();
  expectSuccess(await full.delete(`${path}/members/${edit.id}`));
  expect((await full.get(crmPath)).body).toMatchObject({ owner: null, approval: null });
  expectSuccess(await full.patch(`${crmPath}/tools/update`, { enabled: false }));
  await reconnect(full);
  expect(await listPolicies()).toMatchObject({ create: [true, "write", "ask"], update: [false, "write", "ask"] });
});

test.each(["full", "admin"])("%s can tighten a demoted owner's settings, but not loosen them", async (role) => {
  const { fixture, server, path, crmPath, full, edit, coEditor, runToolCall } = await createLoosenedAgent();
  const caller = role === "admin" ? fixture.admin : full;
  expectSuccess(await full.put(`${path}/members/${edit.id}`, { role: "interact" }));
  expect((await coEditor.patch(crmPath, { approval: "ask" })).status).toBe(403);

  for (const [suffix, change, expectedStatus] of [
    ["", { approval: null }, 200],
    ["", { approval: "ask", shared: false }, 200],
    ["", { approval: null }, 403],
    ["", { shared: true }, 403],
    ["/tools/create", { approval: "ask" }, 200],
    ["/tools/create", { enabled: false, approval: "auto" }, 403],
    ["/tools/update", { kind: null }, 200],
    ["/tools/update", { kind: "read" }, 403],
    ["/tools/remove", { enabled: true }, 403],
    ["/tools/remove", { enabled: null }, 403],
    ["/tools/search", { kind: null }, 403],
    ["/tools/search", { enabled: false }, 200],
  ]) {
    const { status } = await caller.patch(crmPath + suffix, change);
    expect([suffix, change, status]).toEqual([suffix, change, expectedStatus]);
  }
  expect((await runToolCall("create", {})).status).toBe("waiting");
  expect(server.calls).toEqual([]);
});
