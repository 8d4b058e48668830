import {
  approveFirstCall,
  createMcpServer,
  createTenantFixture,
  createTokenAuth,
  expectSuccess,
  summarizeResponse,
} from "./tenant-fixture.ts";

async function createConnectedAgent() {
  const fixture = await createTenantFixture({ worker: true });
  const agent = await fixture.createAgent();
  const server = await createMcpServer({ authorize: (headers) => headers.authorization?.endsWith("-token") });
  await agent.addConnection(`${server.url}?workspace=7`, createTokenAuth("editor-token"));
  return { fixture, server, ...agent };
}

test("every role runs the agent on its owner's credentials, and may approve with the scope", async () => {
  const { fixture, server, path, runToolCall, full, edit, interact } = await createConnectedAgent();
  for (const member of [full, edit, interact]) {
    const waitingRun = await runToolCall("append", { text: member.name }, member);
    expect((await approveFirstCall(member, waitingRun)).body.status).toBe("succeeded");
  }
  expect(server.calls.map((toolCall) => toolCall.arguments.text)).toEqual(["full", "edit", "interact"]);

  const unscoped = await fixture.issueKey();
  await full.put(`${path}/members/${unscoped.id}`, { role: "full" });
  expect(
    summarizeResponse(await approveFirstCall(unscoped, await runToolCall("append", { text: "no" }, unscoped))),
  ).toBe("403 forbidden");
});

test("every agent route returns 404 to a non-member", async () => {
  const { fixture, id, path, crmPath, runToolCall } = await createConnectedAgent();
  const nonMember = await fixture.issueKey({ scopes: ["run", "approve", "agents", "usage"] });
  const waitingRun = await runToolCall("append", { text: "x" });
  const requests = [
    ...[path, `${path}/members`, `${path}/connections`, `${path}/tool-usage`, crmPath, `${crmPath}/tools`].map((url) =>
      nonMember.get(url),
    ),
    ...["test", "sign-in"].map((action) => nonMember.post(`${crmPath}/${action}`)),
    nonMember.get(`/v1/audit?agent=${id}`),
    nonMember.put(`${path}/members/${nonMember.id}`, { role: "full" }),
    nonMember.patch(path, { name: "Mine" }),
    nonMember.delete(crmPath),
    nonMember.delete(path),
    approveFirstCall(nonMember, waitingRun),
  ];
  expect(new Set((await Promise.all(requests)).map(summarizeResponse))).toEqual(new Set(["404 not_found"]));
});

test("interact sees which servers are connected and changes nothing", async () => {
  const { server, id, path, crmPath, interact } = await createConnectedAgent();
  expect((await interact.get(`${path}/connections`)).body.data).toMatchObject([
    { name: "crm", url: new URL(server.url).origin },
  ]);
  const requests = [
    interact.patch(path, { name: "Mine" }),
    interact.post(`${path}/connections`, { url: `${server.url}/other` }),
    interact.patch(crmPath, { enabled: false }),
    interact.post(`${crmPath}/reconnect`, { auth: createTokenAuth("my-token") }),
    interact.post(`${crmPath}/sign-in`),
    interact.patch(`${crmPath}/tools/append`, { approval: "auto" }),
    interact.delete(crmPath),
    interact.get(`/v1/audit?agent=${id}`),
  ];
  expect(new Set((await Promise.all(requests)).map(summarizeResponse))).toEqual(new Set(["403 forbidden"]));
});

test("full and edit read all activity and tool usage; interact only its own", async () => {
  const { id, path, runToolCall, full, edit, interact } = await createConnectedAgent();
  const ownRun = await runToolCall("echo", { text: "a" }, interact);
  const otherRun = await runToolCall("echo", { text: "b" }, full);
  const listRunIds = async (member) => (await member.get(`/v1/runs?agent=${id}`)).body.data.map((run) => run.id);
  const getToolUsage = async (member) => expectSuccess(await member.get(`${path}/tool-usage`));

  for (const member of [full, edit]) {
    expect(await listRunIds(member)).toEqual([otherRun.id, ownRun.id]);
    expect(await getToolUsage(member)).toMatchObject({
      runs: 2,
      data: [{ tool: "echo", calls: 2, ok: 2, last_run: otherRun.id }],
    });
  }
  expect(await listRunIds(interact)).toEqual([ownRun.id]);
  expect(await getToolUsage(interact)).toMatchObject({ runs: 1, data: [{ calls: 1, last_run: ownRun.id }] });
  expect((await interact.get(`/v1/runs/${otherRun.id}`)).status).toBe(404);
});

test("only the member who authenticated loosens tool settings, until another authenticates", async () => {
  const { fixture, crmPath, full, edit, coEditor } = await createConnectedAgent();
  const setAutoApproval = async (member) => [
    (await member.patch(`${crmPath}/tools/append`, { approval: "auto" })).status,
    (await member.patch(crmPath, { approval: "auto" })).status,
  ];
  for (const other of [fixture.admin, full, coEditor]) expect(await setAutoApproval(other)).toEqual([403, 403]);
  expect(await setAutoApproval(edit)).toEqual([200, 200]);

  expect((await coEditor.post(`${crmPath}/reconnect`, { auth: createTokenAuth("co-token") })).body.owner).toBe(
    coEditor.id,
  );
  expect(await setAutoApproval(edit)).toEqual([403, 403]);
  expect(await setAutoApproval(coEditor)).toEqual([200, 200]);
});

test("only full manages members and deletes the agent", async () => {
  const { path, full, edit, interact } = await (await createTenantFixture()).createAgent();
  const member = `${path}/members/${interact.id}`;
  for (const request of [edit.put(member, { role: "full" }), edit.delete(member), edit.delete(path)]) {
    expect(summarizeResponse(await request)).toBe("403 forbidden");
  }
  expect((await full.put(member, { role: "edit" })).body).toMatchObject({ name: "interact", role: "edit" });
  expect((await interact.patch(path, { name: "Renamed" })).status).toBe(200);
  expect((await full.delete(member)).status).toBe(204);
  expect((await interact.get(path)).status).toBe(404);
  expect(summarizeResponse(await full.put(`${path}/members/key_${"0".repeat(24)}`, { role: "edit" }))).toBe(
    "404 not_found",
  );
});

test("concurrent removals always leave one full member", async () => {
  const fixture = await createTenantFixture();
  const { path, full, edit, coEditor, interact } = await fixture.createAgent();
  expect(summarizeResponse(await full.put(`${path}/members/${full.id}`, { role: "edit" }))).toBe(
    "409 last_full_member",
  );
  for (const { id } of [edit, coEditor, interact]) await full.put(`${path}/members/${id}`, { role: "full" });

  const removals = [full, edit, coEditor, interact].map((member) => member.delete(`${path}/members/${member.id}`));
  expect((await Promise.all(removals)).map(summarizeResponse).sort()).toEqual([
    "204",
    "204",
    "204",
    "409 last_full_member",
  ]);
  expect((await fixture.admin.get(`${path}/members`)).body.data).toMatchObject([{ role: "full" }]);
});

test.each([
  ["removed", ({ full, path, edit }) => full.delete(`${path}/members/${edit.id}`)],
  ["revoked", ({ fixture, edit }) => fixture.admin.delete(`/v1/keys/${edit.id}`)],
])("the credentials of a member who is %s are deleted", async (_, removeAccess) => {
  const agent = await createConnectedAgent();
  const waitingRun = await agent.runToolCall("append", { text: "x" });
  expectSuccess(await removeAccess(agent));

  expect((await agent.full.get(agent.crmPath)).body).toMatchObject({ status: "needs_sign_in", owner: null });
  expect((await agent.full.get(`${agent.path}/members`)).body.data).toHaveLength(3);
  expect(await agent.fixture.dumpRedis()).not.toContain('credentials\\"');
  await agent.interact.post(`/v1/runs/${waitingRun.id}/approvals/${waitingRun.approvals[0].id}?wait=20`, {
    decision: "approve",
  });
  expect(agent.server.calls).toEqual([]);
});

test("a key that loses the scope admin has its credentials deleted from agents of which it is not a member", async () => {
  const fixture = await createTenantFixture();
  const secondAdmin = await fixture.issueKey({ scopes: ["admin"] });
  const [otherAgent, memberAgent] = [await fixture.createAgent(), await fixture.createAgent()];
  await memberAgent.full.put(`${memberAgent.path}/members/${secondAdmin.id}`, { role: "edit" });
  const connection = { name: "crm", url: (await createMcpServer()).url, auth: createTokenAuth("deputy-token") };
  for (const { path } of [otherAgent, memberAgent])
    expectSuccess(await secondAdmin.post(`${path}/connections`, connection));
  expectSuccess(await fixture.admin.patch(`/v1/keys/${secondAdmin.id}`, { scopes: ["run"] }));

  expect((await otherAgent.full.get(otherAgent.crmPath)).body).toMatchObject({ status: "needs_sign_in", owner: null });
  expect((await memberAgent.full.get(memberAgent.crmPath)).body.owner).toBe(secondAdmin.id);
});
