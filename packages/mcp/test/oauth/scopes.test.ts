import { signInWithClientCredentials } from "../../src/index.ts";
import { createOAuthFixture } from "./oauth-fixture.ts";

const WITH_SUPPORTED_SCOPES = { resourceMetadata: { scopes_supported: ["read", "write"] } };
const WITH_OFFLINE_ACCESS = { metadata: { scopes_supported: ["offline_access"] } };
const client = { client_id: "own-app", client_secret: "own-secret" };

test.each([
  ["the member's choice", { ...WITH_SUPPORTED_SCOPES, scope: "read" }, "own", "own"],
  ["the challenge's scope", { ...WITH_SUPPORTED_SCOPES, scope: "read" }, undefined, "read"],
  ["all that the server lists", WITH_SUPPORTED_SCOPES, undefined, "read write"],
  ["offline access where it exists", { ...WITH_OFFLINE_ACCESS, scope: "read" }, undefined, "read offline_access"],
  ["no scope when none is specified", WITH_OFFLINE_ACCESS, undefined, null],
])("requests %s", async (_, options, scope, expectedScope) => {
  const { beginAuthorization } = await createOAuthFixture(options);
  expect(new URL(await beginAuthorization({ scope })).searchParams.get("scope")).toBe(expectedScope);
});

test.each(["stateless", "sse"])(
  "a call to a %s server that lacks a scope fails until the next sign-in",
  async (kind) => {
    const { server, signIn, callTool, readGrant } = await createOAuthFixture({
      kind,
      scope: "read",
      toolScopes: { append: "write" },
    });
    await signIn();

    expect(await callTool("append")).toEqual({
      status: "error",
      text: expect.stringMatching(/write.*sign in again/is),
    });
    expect(await readGrant()).toMatchObject({ scope: "read", missingScope: "write" });
    expect(await callTool("echo")).toMatchObject({ status: "ok" });

    await signIn();
    expect(await callTool("append")).toMatchObject({ status: "ok" });
    expect(server.grants[1].scope).toBe("read write");
    expect((await readGrant()).missingScope).toBeUndefined();
  },
);

test("client credentials step up automatically, and the write executes once", async () => {
  const { server, authOptions, callTool } = await createOAuthFixture({
    clients: [client],
    scope: "read",
    toolScopes: { append: "write" },
  });
  await signInWithClientCredentials({ ...authOptions, client });
  expect(await callTool("append")).toMatchObject({ status: "ok" });
  expect(server.tokenRequests.map(({ scope }) => scope)).toEqual(["read", "read write"]);
  expect(server.calls).toHaveLength(1);
});

test("a denied scope is requested once, and other tools still work", async () => {
  const { server, authOptions, callTool } = await createOAuthFixture({
    clients: [client],
    scope: "read",
    toolScopes: { append: "write" },
  });
  await signInWithClientCredentials({ ...authOptions, client });
  server.failNextToken({ status: 400, body: JSON.stringify({ error: "invalid_scope" }) });
  expect([await callTool("append"), await callTool("append"), await callTool("echo")]).toMatchObject([
    { status: "error" },
    { status: "error" },
    { status: "ok" },
  ]);
  expect(server.tokenRequests).toHaveLength(2);
});

test("a scope that the member chose is never extended", async () => {
  const { server, authOptions, signIn, callTool } = await createOAuthFixture({
    clients: [client],
    toolScopes: { append: "write" },
  });
  const expectedError = { status: "error", text: expect.stringContaining("Reconnect with a `scope` that has it") };
  await signInWithClientCredentials({ ...authOptions, client, scope: "read" });
  expect(await callTool("append")).toEqual(expectedError);
  await signIn({ scope: "read" });
  expect(await callTool("append")).toEqual(expectedError);
  expect(server.grants.map(({ scope }) => scope)).toEqual(["read", "read"]);
});
