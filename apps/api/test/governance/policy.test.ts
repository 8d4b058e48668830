import {
  createMcpServer,
  createTenantFixture,
  createTokenAuth,
  expectSuccess,
  summarizeResponse,
} from "./tenant-fixture.ts";

test("custom servers are disabled by default, for admins too", async () => {
  const fixture = await createTenantFixture();
  const { url } = await createMcpServer();
  const { id } = expectSuccess(await fixture.admin.post("/v1/agents", { name: "A" }));
  const postConnection = () => fixture.admin.post(`/v1/agents/${id}/connections`, { url });
  expect(summarizeResponse(await postConnection())).toBe("403 policy_forbids");

  expect(summarizeResponse(await (await fixture.issueKey()).patch("/v1/settings", { custom_servers: true }))).toBe(
    "403 forbidden",
  );
  await fixture.admin.patch("/v1/settings", { approved_urls: [url] });
  expect(summarizeResponse(await postConnection())).toBe("403 policy_forbids");
  await fixture.admin.patch("/v1/settings", { custom_servers: true });
  expect((await postConnection()).status).toBe(201);
});

// No worker runs and no sign-in starts, so no vendor is looked up or contacted.
test.each([
  ["any", ["linear", "ramp", "stripe", "listed", "unlisted"]],
  ["recommended", ["linear", "stripe", "listed"]],
  ["approved", ["stripe", "listed"]],
])("under %s, members may add %j", async (install, allowed) => {
  const fixture = await createTenantFixture();
  const { path, edit } = await fixture.createAgent();
  const { url } = await createMcpServer();
  await fixture.admin.patch("/v1/settings", { install, approved_presets: ["Stripe"], approved_urls: [url] });
  const presets = ["linear", "ramp", "stripe"];
  for (const preset of presets) await edit.post(`${path}/connections`, { preset });
  await edit.post(`${path}/connections`, { name: "listed", url });
  await edit.post(`${path}/connections`, { name: "unlisted", url: `${url}/below` });

  expect((await edit.get(path)).body.servers).toEqual(allowed);
  const listed = (await edit.get("/v1/presets")).body.data.filter(({ id }) => presets.includes(id));
  for (const preset of listed) expect(preset.allowed).toBe(allowed.includes(preset.id));
});

test("approved_presets accepts names or ids, and any key can read it", async () => {
  const fixture = await createTenantFixture();
  await fixture.admin.patch("/v1/settings", { approved_presets: ["Notion (hosted)", "notion-hosted", "github"] });
  expect((await (await fixture.issueKey()).get("/v1/settings")).body.approved_presets).toEqual([
    "notion-hosted",
    "github",
  ]);
  const misspelt = await fixture.admin.patch("/v1/settings", { approved_presets: ["github", "slak"] });
  expect(summarizeResponse(misspelt)).toBe("400 invalid_request approved_presets.1");
});

test("a stricter policy blocks saved connections until it is relaxed, and exempts config connections", async () => {
  const [server, configured] = [await createMcpServer(), await createMcpServer()];
  const fixture = await createTenantFixture({ worker: true, config: { servers: { own: { url: configured.url } } } });
  const { addConnection, crmPath, edit, runToolCall } = await fixture.createAgent();
  await addConnection(server.url, createTokenAuth("some-token"));
  await fixture.admin.patch("/v1/settings", { custom_servers: false });

  expect((await edit.post(`${crmPath}/test`)).body).toMatchObject({
    status: "blocked",
    error: expect.stringContaining("custom_servers"),
  });
  expect(summarizeResponse(await edit.post(`${crmPath}/reconnect`, { auth: createTokenAuth("new-token") }))).toBe(
    "403 policy_forbids",
  );
  expect(server.requests).toEqual([]);
  expect((await fixture.admin.post("/v1/agents/default/connections/own/test")).body.status).toBe("connected");

  await fixture.admin.patch("/v1/settings", { custom_servers: true });
  expect((await runToolCall("echo", { text: "hi" })).tool_calls).toMatchObject([{ status: "ok" }]);
});
