import {
  approveFirstCall,
  createOAuthServer,
  createTenantFixture,
  createTokenAuth,
  expectSuccess,
  summarizeResponse,
} from "./tenant-fixture.ts";

async function createOAuthAgent({ server: options = {}, auth = {}, ...fixtureOptions } = {}) {
  const fixture = await createTenantFixture({ worker: true, ...fixtureOptions });
  const agent = await fixture.createAgent();
  const server = await createOAuthServer(options);
  await agent.addConnection(server.url, { type: "oauth", ...auth });
  /** Returns the callback request that the member's browser would send. */
  async function grantConsent(member, choice = { account: member.name }) {
    const started = await member.post(`${agent.crmPath}/sign-in`);
    const url = await server.consent(expectSuccess(started).authorization_url, choice);
    return { url, headers: { cookie: `theme=dark; ${started.headers.get("set-cookie").split(";")[0]}` } };
  }
  const getConnection = async () => expectSuccess(await fixture.admin.get(agent.crmPath));
  const getAccountInUse = async () => {
    await agent.runToolCall("echo", { text: "hi" });
    return server.calls.pop()?.account;
  };
  const listGrantKeys = () => fixture.store.redis.keys(`${fixture.store.prefix}grant:*`);
  return { fixture, server, grantConsent, getConnection, getAccountInUse, listGrantKeys, ...agent };
}

const sendCallback = ({ url, headers }) => fetch(url, { headers, redirect: "manual" });
const getSignInResult = async (callback) =>
  new URL((await sendCallback(callback)).headers.get("location")).searchParams.get("sign_in");

test("a sign-in makes the member the owner and redirects the browser to the agent", async () => {
  const { fixture, server, id, edit, grantConsent, getConnection, getAccountInUse } = await createOAuthAgent();
  expect(await getConnection()).toMatchObject({ status: "needs_sign_in", owner: null });

  const redirect = await sendCallback(await grantConsent(edit));
  expect([redirect.status, redirect.headers.get("location")]).toEqual([
    303,
    `${fixture.url}/agents/${id}?connection=crm&sign_in=ok`,
  ]);
  expect((await getConnection()).owner).toBe(edit.id);
  expect(await getAccountInUse()).toBe("edit");
  const observedText = JSON.stringify([fixture.responseBodies, await fixture.dumpRedis(), fixture.gateway.requests]);
  expect(server.secrets.length).toBeGreaterThan(1);
  for (const secret of server.secrets) expect(observedText).not.toContain(secret);
});

test("a callback from another user's browser is rejected", async () => {
  const { server, edit, coEditor, grantConsent, getConnection } = await createOAuthAgent({ worker: false });
  const [{ url }, otherCallback] = [
    await grantConsent(edit, { account: "someone else" }),
    await grantConsent(coEditor),
  ];
  for (const headers of [{}, otherCallback.headers, { authorization: `Bearer ${coEditor.key}` }]) {
    expect((await sendCallback({ url, headers })).status).toBe(403);
  }
  expect(server.tokenRequests).toEqual([]);
  expect((await getConnection()).owner).toBeNull();
});

test("a sign-in that no browser started is finished with the key that started it", async () => {
  const { edit, grantConsent, getConnection } = await createOAuthAgent({ worker: false });
  const { url } = await grantConsent(edit);
  expect((await (await sendCallback({ url, headers: {} })).json()).detail).toContain("finish it with the same key");
  expect(await getSignInResult({ url, headers: { authorization: `Bearer ${edit.key}` } })).toBe("ok");
  expect((await getConnection()).owner).toBe(edit.id);
});

test("the sign-in cookie is scoped to the callback path, and is HttpOnly, Secure and SameSite=Lax", async () => {
  const { edit, crmPath } = await createOAuthAgent({ worker: false, publicUrl: "https://127.0.0.1/errand" });
  expect((await edit.post(`${crmPath}/sign-in`)).headers.get("set-cookie").split("; ")).toEqual(
    expect.arrayContaining(["Path=/errand/oauth/callback", "HttpOnly", "Secure", "SameSite=Lax"]),
  );
});

test("an approval does not carry over to the account of a later sign-in", async () => {
  const { server, edit, coEditor, grantConsent, runToolCall } = await createOAuthAgent();
  await sendCallback(await grantConsent(edit));
  const waitingRun = await runToolCall("append", { text: "a" });
  await sendCallback(await grantConsent(coEditor));
  expect((await approveFirstCall(edit, waitingRun)).body.status).toBe("waiting");
  expect(server.calls).toEqual([]);
});

test("a state is single-use, and expires", async () => {
  const { fixture, edit, grantConsent } = await createOAuthAgent({ worker: false });
  const callback = await grantConsent(edit);
  expect(
    (await Promise.all([sendCallback(callback), sendCallback(callback)])).map(({ status }) => status).sort(),
  ).toEqual([303, 422]);

  const expiredCallback = await grantConsent(edit);
  const [pendingKey] = await fixture.store.redis.keys(`${fixture.store.prefix}sign-in:*`);
  expect(await fixture.store.redis.ttl(pendingKey)).toBeGreaterThan(500);
  await fixture.store.redis.expire(pendingKey, 0);
  expect(await (await sendCallback(expiredCallback)).json()).toMatchObject({ code: "sign_in_failed" });
});

test("the old grant is used until a new sign-in completes, whose member becomes the owner", async () => {
  const { edit, coEditor, grantConsent, getConnection, getAccountInUse } = await createOAuthAgent();
  await sendCallback(await grantConsent(edit));
  expect(await getSignInResult(await grantConsent(coEditor, { decision: "deny" }))).toBe("failed");
  expect(await getConnection()).toMatchObject({ owner: edit.id, error: expect.stringContaining("access_denied") });

  const callback = await grantConsent(coEditor);
  expect(await getAccountInUse()).toBe("edit");
  await sendCallback(callback);
  expect(await getConnection()).toMatchObject({ owner: coEditor.id, error: null });
  expect(await getAccountInUse()).toBe("co-editor");
});

test("after two concurrent sign-ins, the owner matches the stored grant", async () => {
  const { edit, coEditor, grantConsent, getConnection, getAccountInUse } = await createOAuthAgent();
  await Promise.all([await grantConsent(edit), await grantConsent(coEditor)].map(sendCallback));
  expect(await getAccountInUse()).toBe((await getConnection()).owner === edit.id ? "edit" : "co-editor");
});

test.each([
  ["its member is demoted", ({ full, path, edit }) => full.put(`${path}/members/${edit.id}`, { role: "interact" })],
  ["its key is revoked", ({ fixture, edit }) => fixture.admin.delete(`/v1/keys/${edit.id}`)],
  ["the policy is restricted", ({ fixture }) => fixture.admin.patch("/v1/settings", { custom_servers: false })],
  ["the connection is removed", ({ full, crmPath }) => full.delete(crmPath)],
  [
    "the connection is given a token",
    ({ full, crmPath }) => full.post(`${crmPath}/reconnect`, { auth: createTokenAuth("t") }),
  ],
])("a pending sign-in stores no grant if %s", async (_, change) => {
  const agent = await createOAuthAgent({ worker: false });
  const callback = await agent.grantConsent(agent.edit);
  expectSuccess(await change(agent));

  expect((await sendCallback(callback)).headers.get("location") ?? "").not.toContain("sign_in=ok");
  expect(agent.server.tokenRequests).toEqual([]);
  expect(await agent.listGrantKeys()).toEqual([]);
});

test.each([
  ["disconnecting", ({ edit, crmPath }) => edit.delete(crmPath)],
  [
    "moving",
    ({ edit, crmPath, server }) =>
      edit.post(`${crmPath}/reconnect`, { url: `${server.url}2`, auth: { type: "oauth" } }),
  ],
  ["removing its owner", ({ full, path, edit }) => full.delete(`${path}/members/${edit.id}`)],
  ["deleting the agent", ({ full, path }) => full.delete(path)],
])("%s deletes the grant", async (_, change) => {
  const agent = await createOAuthAgent({ worker: false });
  await sendCallback(await agent.grantConsent(agent.edit));
  expect(await agent.listGrantKeys()).toHaveLength(1);
  expectSuccess(await change(agent));
  expect(await agent.listGrantKeys()).toEqual([]);
});

test("a grant that the service has revoked shows as needing a sign-in", async () => {
  const { server, crmPath, edit, grantConsent } = await createOAuthAgent();
  await sendCallback(await grantConsent(edit));
  expect((await edit.post(`${crmPath}/test`)).body.status).toBe("connected");
  server.revoke();
  expect((await edit.post(`${crmPath}/test`)).body.status).toBe("needs_sign_in");
});

test("a scope that a rejected call required is reported, and granted by the next sign-in", async () => {
  const { edit, grantConsent, getConnection, getAccountInUse } = await createOAuthAgent({
    server: { scope: "base", toolScopes: { echo: "more" } },
  });
  await sendCallback(await grantConsent(edit));
  expect(await getAccountInUse()).toBeUndefined();
  expect((await getConnection()).missing_scope).toBe("more");

  await sendCallback(await grantConsent(edit));
  expect(await getAccountInUse()).toBe("edit");
  expect((await getConnection()).missing_scope).toBeNull();
});

test("an install on a private address registers a client, since its metadata document is unreachable", async () => {
  const server = { readClientDocument: async () => undefined };
  const agent = await createOAuthAgent({ server, worker: false, publicUrl: "https://127.0.0.1" });
  expectSuccess(await agent.edit.post(`${agent.crmPath}/sign-in`));
  expect(agent.server.registrations).toHaveLength(1);
});

test("without client registration, the error suggests a pre-registered client, which then works", async () => {
  const client = { client_id: "our-app", client_secret: "our-app-secret" };
  const { fixture, crmPath, edit, grantConsent, getAccountInUse } = await createOAuthAgent({
    server: { registration: "none", clients: [client] },
  });
  const rejectedResponse = await edit.post(`${crmPath}/sign-in`);
  expect(summarizeResponse(rejectedResponse)).toBe("422 sign_in_failed");
  expect(rejectedResponse.body.detail).toMatch(/token.*pre-registered client/);

  await edit.post(`${crmPath}/reconnect`, { auth: { type: "oauth", ...client } });
  await sendCallback(await grantConsent(edit));
  expect(await getAccountInUse()).toBe("edit");
  expect(fixture.responseBodies.join() + (await fixture.dumpRedis())).not.toContain(client.client_secret);
});

test("client credentials need no browser, and invalid ones are not saved", async () => {
  const client = { client_id: "service", client_secret: "service-secret" };
  const { crmPath, edit, coEditor, getConnection, getAccountInUse } = await createOAuthAgent({
    server: { clients: [client] },
  });
  const auth = { type: "client_credentials", ...client };
  expectSuccess(await edit.post(`${crmPath}/reconnect`, { auth }));
  const invalidResponse = await coEditor.post(`${crmPath}/reconnect`, { auth: { ...auth, client_secret: "wrong" } });

  expect(summarizeResponse(invalidResponse)).toBe("422 sign_in_failed");
  expect(await getConnection()).toMatchObject({ auth: "client_credentials", owner: edit.id });
  expect(await getAccountInUse()).toEqual(expect.any(String));
});

test("the address guard also applies to the authorization server", async () => {
  const server = await createOAuthServer();
  const fixture = await createTenantFixture({ config: { network: { allow: [new URL(server.url).host] } } });
  const { addConnection, crmPath, edit } = await fixture.createAgent();
  await addConnection(server.url, { type: "oauth" });

  expect((await edit.post(`${crmPath}/sign-in`)).body).toMatchObject({
    code: "sign_in_failed",
    detail: expect.stringContaining("network.allow"),
  });
  expect(server.registrations).toEqual([]);
});

test("the client metadata document is public, and contains its own URL and the callback", async () => {
  const { url } = await createTenantFixture({ publicUrl: "https://errand.example" });
  expect(await (await fetch(`${url}/oauth/client.json`)).json()).toMatchObject({
    client_id: "https://errand.example/oauth/client.json",
    redirect_uris: ["https://errand.example/oauth/callback"],
  });
});

test("the approval setting survives its owner's sign-in, but not another member's", async () => {
  const { fixture, crmPath, edit, coEditor, grantConsent, getConnection } = await createOAuthAgent({ worker: false });
  await sendCallback(await grantConsent(edit));
  expectSuccess(await edit.patch(crmPath, { approval: "auto" }));
  expectSuccess(await edit.post(`${crmPath}/reconnect`, { auth: { type: "oauth" } }));
  await sendCallback(await grantConsent(edit));
  expect(await getConnection()).toMatchObject({ owner: edit.id, approval: "auto" });
  await sendCallback(await grantConsent(coEditor));
  expect(await getConnection()).toMatchObject({ owner: coEditor.id, approval: null });
  expect((await fixture.admin.get("/v1/audit?limit=2")).body.data).toMatchObject([
    { actor: coEditor.id, action: "connection.authenticated" },
    { actor: coEditor.id, action: "connection.changed", detail: { policy: "reset" } },
  ]);
});
