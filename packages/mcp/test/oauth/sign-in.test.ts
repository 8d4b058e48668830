import { createCipher, openGrants } from "@errand/store";
import { waitUntil } from "@errand/testkit";
import { createOAuthFixture, createResponseGate } from "./oauth-fixture.ts";

const OWNER = { agent: "triage", connectionId: "conn_1", member: "key_1" };
const parseQuery = (url) => Object.fromEntries(new URL(url).searchParams);

test.each(["stateless", "stateful", "sse", "modern"])(
  "signs in to a %s server and calls as that account",
  async (kind) => {
    const { server, pool, connection, signIn, callTool } = await createOAuthFixture({ kind });
    expect(await pool.inspectServer(connection)).toMatchObject({ status: "needs_sign_in" });

    expect(await signIn({}, { account: "support" })).toEqual(OWNER);

    expect(await callTool()).toEqual({ status: "ok", text: "hello" });
    expect(server.calls).toMatchObject([{ tool: "echo", account: "support" }]);
  },
);

test("each authorization request has PKCE, the resource and a new state", async () => {
  const { server, beginAuthorization } = await createOAuthFixture();
  const [firstQuery, secondQuery] = [parseQuery(await beginAuthorization()), parseQuery(await beginAuthorization())];
  expect(firstQuery).toMatchObject({ code_challenge_method: "S256", resource: server.url, response_type: "code" });
  expect(firstQuery.state).not.toBe(secondQuery.state);
  expect(firstQuery.code_challenge).not.toBe(secondQuery.code_challenge);
});

test("a callback works once, even when it arrives twice at the same time", async () => {
  const { server, beginAuthorization, finishAuthorization } = await createOAuthFixture();
  const callback = await server.consent(await beginAuthorization());
  const outcomes = await Promise.allSettled([finishAuthorization(callback), finishAuthorization(callback)]);
  expect(outcomes).toMatchObject([{ value: OWNER }, { reason: { code: "expired" } }]);
  expect(server.tokenRequests).toHaveLength(1);
});

test.each([
  ["an unknown state", (params) => params.set("state", "other"), "expired"],
  ["no state", (params) => params.delete("state"), "expired"],
  ["another issuer", (params) => params.set("iss", "http://127.0.0.1/other"), "invalid_server"],
  ["no issuer, although the metadata declares one", (params) => params.delete("iss"), "invalid_server"],
  ["no code", (params) => params.delete("code"), "invalid_server"],
])("a callback with %s redeems nothing", async (_, modifyParams, code) => {
  const { server, beginAuthorization, finishAuthorization, readGrant } = await createOAuthFixture();
  const callback = await server.consent(await beginAuthorization());
  modifyParams(callback.searchParams);
  await expect(finishAuthorization(callback)).rejects.toMatchObject({ code });
  expect(server.tokenRequests).toEqual([]);
  expect(await readGrant()).toBeUndefined();
});

test("a denied sign-in reports the reason, and keeps the previous grant", async () => {
  const { signIn, callTool } = await createOAuthFixture();
  await signIn();
  await expect(signIn({}, { decision: "deny" })).rejects.toMatchObject({
    code: "denied",
    message: "The sign-in was refused (access_denied: The user declined)",
    owner: OWNER,
  });
  expect(await callTool()).toMatchObject({ status: "ok" });
});

test("the code is not redeemed for a member who may no longer connect", async () => {
  const { server, beginAuthorization, finishAuthorization } = await createOAuthFixture();
  const verify = jest.fn().mockRejectedValue(new Error("Not a member"));
  await expect(finishAuthorization(await server.consent(await beginAuthorization()), { verify })).rejects.toThrow(
    "Not a member",
  );
  expect(verify).toHaveBeenCalledWith(OWNER);
  expect(server.tokenRequests).toEqual([]);
});

test("disconnecting while the code is being redeemed leaves no grant", async () => {
  const { server, grants, signIn, readGrant } = await createOAuthFixture();
  const responseGate = createResponseGate();
  server.failNextToken(responseGate);
  const signInPromise = signIn();
  await waitUntil(() => server.tokenRequests.length === 1);
  await grants.delete("conn_1");
  responseGate.open();
  await expect(signInPromise).rejects.toMatchObject({ code: "expired" });
  expect(await readGrant()).toBeUndefined();
});

test("two connections to one service keep separate grants", async () => {
  const { server, connection, pool, signIn } = await createOAuthFixture();
  const otherConnection = { ...connection, id: "conn_2", agent: "billing" };
  await signIn({}, { account: "support" });
  await signIn({ connection: otherConnection }, { account: "finance" });
  server.revoke("support");
  expect(await pool.inspectServer(connection)).toMatchObject({ status: "needs_sign_in" });
  expect(await pool.inspectServer(otherConnection)).toMatchObject({ status: "connected" });
});

test("a token is not sent to an address that the connection was moved to", async () => {
  const { server, connection, pool, signIn } = await createOAuthFixture();
  await signIn();
  const movedConnection = { ...connection, server: { url: `${server.url}/other` } };
  expect(await pool.inspectServer(movedConnection)).toMatchObject({ status: "needs_sign_in" });
});

test("signing in again recovers from a change of the secret key", async () => {
  const { server, store, beginAuthorization, finishAuthorization, signIn } = await createOAuthFixture();
  await signIn();
  const grants = openGrants({ store, cipher: createCipher(Buffer.alloc(32, 1).toString("base64")) });
  await finishAuthorization(await server.consent(await beginAuthorization({ grants })), { grants });
  expect((await grants.read("conn_1")).grant.tokens.access).toMatch(/^access-/);
});
