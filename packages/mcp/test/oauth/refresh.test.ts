import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { startRedis, waitUntil } from "@errand/testkit";
import { createAuthProvider } from "../../src/index.ts";
import { createOAuthFixture, createResponseGate, registerCleanup } from "./oauth-fixture.ts";

const countRefreshes = (server) =>
  server.tokenRequests.filter(({ grant_type }) => grant_type === "refresh_token").length;

/** A signed-in connection with a pending refresh: the server has rotated the token and has not responded yet. */
async function startPendingRefresh(redis?) {
  const fixture = await createOAuthFixture({}, redis);
  await fixture.signIn();
  await fixture.ageToken("expired");
  const responseGate = createResponseGate();
  fixture.server.failNextToken(responseGate);
  const token = createAuthProvider(fixture.authOptions).token();
  await waitUntil(() => countRefreshes(fixture.server) === 1);
  return { ...fixture, token, responseGate };
}

test("processes that find the same expired token refresh it once in total", async () => {
  const { server, storeOptions, secretKey, connection, signIn, ageToken, readGrant, callTool } =
    await createOAuthFixture();
  await signIn();
  await ageToken("expired");
  const responseGate = createResponseGate();
  server.failNextToken(responseGate);
  const args = [join(__dirname, "token-process.ts"), JSON.stringify({ storeOptions, secretKey, connection })];
  const workers = [1, 2].map(() => {
    const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
    const worker = { output: "", closePromise: once(child, "close"), close: () => child.kill() };
    child.stdout.on("data", (text) => {
      worker.output += text;
    });
    return registerCleanup(worker);
  });
  await waitUntil(() => workers.every(({ output }) => output.includes("locking")));
  responseGate.open();
  await Promise.all(workers.map(({ closePromise }) => closePromise));

  const accessToken = (await readGrant()).tokens.access;
  expect(workers.map(({ output }) => output)).toEqual([`locking\n${accessToken}\n`, `locking\n${accessToken}\n`]);
  expect(countRefreshes(server)).toBe(1);
  expect(await callTool()).toMatchObject({ status: "ok" });
});

test("the grant survives many rotations under concurrent calls", async () => {
  const { server, signIn, callTool } = await createOAuthFixture();
  await signIn();
  for (let round = 1; round <= 5; round++) {
    server.expireAccessTokens();
    const results = await Promise.all(Array.from({ length: 8 }, () => callTool()));
    expect(results.map(({ status }) => status)).toEqual(Array(8).fill("ok"));
    expect(countRefreshes(server)).toBe(round);
  }
  expect(server.grants[0].revoked).toBeUndefined();
});

test("a late 401 for an old token does not refresh the new one", async () => {
  const { server, authOptions, signIn } = await createOAuthFixture();
  await signIn();
  const provider = createAuthProvider(authOptions);
  const headers = { authorization: `Bearer ${await provider.token()}` };
  server.expireAccessTokens();
  const sendRequest = () => provider.wrapFetch(authOptions.fetch)(server.url, { headers });
  const [earlyResponse, lateResponse] = [await sendRequest(), await sendRequest()];
  await provider.onUnauthorized({ response: earlyResponse });
  const refreshedToken = await provider.token();
  await provider.onUnauthorized({ response: lateResponse });
  expect(await provider.token()).toBe(refreshedToken);
  expect(countRefreshes(server)).toBe(1);
});

test("a write whose token expires between connect and send executes once", async () => {
  const { server, signIn, callTool } = await createOAuthFixture();
  await signIn();
  expect(await callTool("append", server.expireAccessTokens)).toMatchObject({ status: "ok" });
  expect(server.calls).toHaveLength(1);
});

test("a write whose token cannot be refreshed is an error, not an unknown outcome", async () => {
  const { server, signIn, callTool } = await createOAuthFixture();
  await signIn();
  server.failNextToken("drop");
  const result = await callTool("append", server.expireAccessTokens);
  expect(result).toEqual({ status: "error", text: expect.stringContaining("not carried out"), unreachable: true });
  expect(server.calls).toEqual([]);
});

test.each([
  [3600, 60],
  [20, 10],
])("a token with a lifetime of %d s is refreshed %d s before it expires", async (expiresInS, marginS) => {
  const { signIn, readGrant } = await createOAuthFixture({ expiresInS });
  await signIn();
  const { expiresAt, renewAt } = (await readGrant()).tokens;
  expect(expiresAt - renewAt).toBe(marginS * 1000);
});

test.each([
  ["a 500", { status: 500 }],
  ["a 503 with invalid_grant", { status: 503, body: '{"error":"invalid_grant"}' }],
  ["a 429", { status: 429 }],
  ["a firewall's page", { status: 403, body: "<html>Blocked</html>" }],
  ["temporarily_unavailable", { status: 400, body: '{"error":"temporarily_unavailable"}' }],
  ["an empty 200", { status: 200 }],
  ["a dropped socket", "drop"],
])("%s from the token endpoint does not invalidate the grant", async (_, fault) => {
  const { server, signIn, ageToken, callTool } = await createOAuthFixture();
  await signIn();
  await ageToken("expired");
  server.failNextToken(fault);
  expect(await callTool()).toMatchObject({ status: "unavailable", retryable: true });
  expect(await callTool()).toMatchObject({ status: "ok" });
});

test("a valid token is used when its early refresh fails", async () => {
  const { server, authOptions, signIn, ageToken } = await createOAuthFixture();
  await signIn();
  const oldToken = await ageToken("due");
  server.failNextToken({ status: 503 });
  const provider = createAuthProvider(authOptions);
  expect([await provider.token(), await provider.token()]).toEqual([oldToken, oldToken]);
  expect(countRefreshes(server)).toBe(1);
});

test("a revoked grant requires a sign-in, and the refresh is not retried", async () => {
  const { server, pool, connection, signIn, callTool } = await createOAuthFixture();
  await signIn();
  server.revoke();
  expect(await callTool()).toMatchObject({ status: "unavailable", retryable: false });
  expect(await pool.inspectServer(connection)).toMatchObject({
    status: "needs_sign_in",
    error: "The authorization server refused (invalid_grant: Revoked: [redacted]). Sign in again.",
  });
  expect(countRefreshes(server)).toBe(1);
});

test("without a refresh token, the access token is used until it expires, and then a sign-in is required", async () => {
  const { signIn, ageToken, callTool } = await createOAuthFixture({ refreshTokens: false });
  await signIn();
  await ageToken("due");
  expect(await callTool()).toMatchObject({ status: "ok" });
  await ageToken("expired");
  expect(await callTool()).toMatchObject({ status: "not_ready", text: expect.stringContaining("no refresh token") });
});

test("a permanently failed refresh does not overwrite a concurrent sign-in", async () => {
  const { server, authOptions, signIn, ageToken, callTool } = await createOAuthFixture();
  await signIn({}, { account: "first" });
  await ageToken("expired");
  server.revoke("first");
  const responseGate = createResponseGate();
  server.failNextToken(responseGate);
  const token = createAuthProvider(authOptions).token();
  await waitUntil(() => countRefreshes(server) === 1);
  await signIn({}, { account: "second" });
  responseGate.open();
  await token;
  await callTool();
  expect(server.calls).toMatchObject([{ account: "second" }]);
});

test("a refresh in flight does not restore a deleted grant", async () => {
  const { grants, token, responseGate, readGrant } = await startPendingRefresh();
  await grants.delete("conn_1");
  responseGate.open();
  await expect(token).rejects.toThrow("Not signed in");
  expect(await readGrant()).toBeUndefined();
});

test("a rotated token survives a Redis restart, and is stored before it is used", async () => {
  const redis = await startRedis();
  registerCleanup({ close: () => redis.stop() });
  const { server, token, responseGate, readGrant, ageToken, callTool } = await startPendingRefresh({ url: redis.url });
  await redis.kill();
  responseGate.open();
  await redis.restart();
  expect(await token).toBe((await readGrant()).tokens.access);
  await ageToken("expired");
  expect(await callTool()).toMatchObject({ status: "ok" });
  expect(server.grants[0].revoked).toBeUndefined();
});
