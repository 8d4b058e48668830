import { AuditAction, AuditEntry } from "@errand/protocol";
import {
  approveFirstCall,
  createMcpServer,
  createTenantFixture,
  createTokenAuth,
  expectSuccess,
  summarizeResponse,
} from "./tenant-fixture.ts";

test("every kind of change and decision is recorded once, with its actor", async () => {
  const fixture = await createTenantFixture({ worker: true });
  const { admin } = fixture;
  const { id, path, crmPath, addConnection, runToolCall, full, edit, interact } = await fixture.createAgent();
  await edit.patch(path, { instructions: "Be brief." });
  await addConnection(`${(await createMcpServer()).url}?key=query-secret`, createTokenAuth("first-secret"));
  await edit.post(`${crmPath}/reconnect`, { auth: createTokenAuth("second-secret") });
  await edit.patch(`${crmPath}/tools/echo`, { enabled: false });
  const approved = await runToolCall("append", { text: "a" });
  await Promise.all([approveFirstCall(interact, approved), approveFirstCall(interact, approved)]);
  const denied = await runToolCall("append", { text: "b" });
  await full.post(`/v1/runs/${denied.id}/approvals/${denied.approvals[0].id}?wait=20`, {
    decision: "deny",
    reason: "No.",
  });
  await edit.patch(crmPath, { enabled: false });
  await interact.delete(crmPath);
  await edit.delete(crmPath);
  await full.put(`${path}/members/${interact.id}`, { role: "edit" });
  await full.delete(`${path}/members/${interact.id}`);
  await full.delete(path);
  await admin.patch(`/v1/keys/${edit.id}`, { max_concurrent: 1 });
  await admin.post(`/v1/keys/${edit.id}/rotate`);
  await admin.delete(`/v1/keys/${edit.id}`);

  const entries = AuditEntry.array()
    .parse(expectSuccess(await admin.get("/v1/audit?limit=100")).data)
    .reverse();
  expect(new Set(entries.map(({ action }) => action))).toEqual(new Set(AuditAction.options));
  expect(entries.filter(({ agent }) => agent === id)).toMatchObject([
    { action: "agent.created", actor: "admin" },
    { action: "agent.changed", actor: edit.id, actor_name: "edit", detail: { instructions: "Be brief." } },
    { action: "connection.added", actor: edit.id, target: "crm" },
    { action: "connection.authenticated", actor: edit.id },
    { action: "tool.changed", detail: { tool: "echo", enabled: false } },
    { action: "approval.approved", actor: interact.id, target: approved.id, detail: { tool: "append" } },
    { action: "approval.denied", actor: full.id, target: denied.id, detail: { reason: "No." } },
    { action: "connection.changed", detail: { enabled: false } },
    { action: "connection.removed", actor: edit.id },
    { action: "member.set", actor: full.id, target: interact.id, detail: { role: "edit" } },
    { action: "member.removed", actor: full.id },
    { action: "agent.deleted", actor: full.id },
  ]);
  expect(JSON.stringify(entries)).not.toMatch(/(query|first|second)-secret/);
});

test("an editor can paginate only its own agent's entries", async () => {
  const fixture = await createTenantFixture();
  const [ownAgent, otherAgent] = [await fixture.createAgent(), await fixture.createAgent()];
  for (const name of ["a", "b", "c"]) {
    for (const agent of [ownAgent, otherAgent]) await agent.edit.patch(agent.path, { name });
  }
  const getAuditPage = async (extraQuery) =>
    expectSuccess(await ownAgent.edit.get(`/v1/audit?agent=${ownAgent.id}&action=agent.changed&limit=2${extraQuery}`));
  const first = await getAuditPage("");
  const second = await getAuditPage(`&cursor=${first.next_cursor}`);

  expect([...first.data, ...second.data].map(({ detail }) => detail.name)).toEqual(["c", "b", "a"]);
  expect(second.next_cursor).toBeNull();
  expect(summarizeResponse(await ownAgent.edit.get("/v1/audit"))).toBe("403 forbidden");
  expect(summarizeResponse(await ownAgent.edit.get(`/v1/audit?agent=${otherAgent.id}`))).toBe("404 not_found");
});

test("the store writes a decision's audit entry together with the decision", async () => {
  const fixture = await createTenantFixture({ worker: true });
  const { addConnection, runToolCall, edit } = await fixture.createAgent();
  await addConnection((await createMcpServer()).url);
  const { id, approvals } = await runToolCall("append", { text: "a" });
  const reason = 'Not "that" \\ one: \u0000 \ud800 🙂';
  await fixture.store.decideApproval(id, { id: approvals[0].id, decision: "deny", reason, by: edit.id });

  expect((await fixture.admin.get("/v1/audit?action=approval.denied")).body.data).toMatchObject([
    { actor: edit.id, target: id, detail: { approval: approvals[0].id, reason } },
  ]);
});
