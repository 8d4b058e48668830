import { createHttp } from "@errand/net";
import { findFreePort, startHttpServer, startMcpServer } from "@errand/testkit";
import { createAuthProvider } from "../../src/index.ts";
import { createOAuthFixture, registerCleanup } from "./oauth-fixture.ts";

test.each([
  [
    "names another resource",
    { resourceMetadata: { resource: "http://127.0.0.1/other" } },
    "does not match the server URL",
  ],
  ["publishes another issuer", { metadata: { issuer: "http://127.0.0.1/other" } }, "Issuer mismatch"],
  ["has no S256", { metadata: { code_challenge_methods_supported: ["plain"] } }, "S256"],
  ["has a plaintext token endpoint", { metadata: { token_endpoint: "http://tokens.invalid/token" } }, "non-https"],
  [
    "has a javascript: authorization endpoint",
    { metadata: { authorization_endpoint: "javascript:void(0)" } },
    "javascript:",
  ],
  [
    "has a file: authorization endpoint",
    { metadata: { authorization_endpoint: "file:///authorize" } },
    "not an http or https",
  ],
  [
    "has a file: registration endpoint",
    { metadata: { registration_endpoint: "file:///register" } },
    "only http and https",
  ],
])("rejects a server that %s", async (_, options, reason) => {
  const { beginAuthorization } = await createOAuthFixture(options);
  await expect(beginAuthorization()).rejects.toMatchObject({
    code: "invalid_server",
    message: expect.stringContaining(reason),
  });
});

test("every request uses the provided fetch, with manual redirects", async () => {
  const { server, authOptions, beginAuthorization, finishAuthorization, ageToken } = await createOAuthFixture();
  const requestedUrls = [];
  const fetch = (url, init) => {
    requestedUrls.push(`${new URL(url).pathname} ${init.redirect}`);
    return authOptions.fetch(url, init);
  };
  await finishAuthorization(await server.consent(await beginAuthorization({ fetch })), { fetch });
  await ageToken("expired");
  await createAuthProvider({ ...authOptions, fetch }).token();
  expect(requestedUrls).toEqual([
    "/mcp manual",
    "/.well-known/oauth-protected-resource/mcp manual",
    "/.well-known/oauth-authorization-server manual",
    "/register manual",
    "/token manual",
    "/token manual",
  ]);
});

test("an address guard error is reported, and no default endpoint is tried", async () => {
  const { server, connection, beginAuthorization } = await createOAuthFixture();
  const requestedUrls = [];
  const resourceServer = registerCleanup(
    await startHttpServer((request, response) => {
      requestedUrls.push(request.url);
      response.writeHead(401, { "www-authenticate": `Bearer resource_metadata="${server.issuer}/metadata"` }).end();
    }),
  );
  const { fetch } = registerCleanup(createHttp({ guard: { allow: ["localhost"] } }));
  const signInPromise = beginAuthorization({
    fetch,
    connection: { ...connection, server: { url: `http://localhost:${resourceServer.port}/mcp` } },
  });
  await expect(signInPromise).rejects.toMatchObject({
    code: "unreachable",
    message: expect.stringMatching(/network\.allow/),
  });
  expect(requestedUrls).toEqual(["/mcp"]);
});

test("a redirect from the token endpoint is not followed", async () => {
  const { server, signIn } = await createOAuthFixture();
  const redirectServer = registerCleanup(
    await startHttpServer((_, response) => response.writeHead(307, { location: `${server.issuer}/token` }).end()),
  );
  server.options.metadata = { token_endpoint: redirectServer.url };
  await expect(signIn()).rejects.toMatchObject({ code: "invalid_server" });
  expect(server.tokenRequests).toEqual([]);
});

test("rejects metadata over the size limit", async () => {
  const { beginAuthorization } = await createOAuthFixture({ metadata: { padding: "x".repeat(300_000) } });
  await expect(beginAuthorization()).rejects.toThrow("larger than 256 KiB");
});

test("distinguishes an unreachable server from one without OAuth", async () => {
  const { connection, beginAuthorization } = await createOAuthFixture();
  const beginAtUrl = (url) => beginAuthorization({ connection: { ...connection, server: { url } } });
  const serverWithoutOAuth = registerCleanup(await startMcpServer());
  await expect(beginAtUrl(`http://127.0.0.1:${await findFreePort()}/mcp`)).rejects.toMatchObject({
    code: "unreachable",
  });
  await expect(beginAtUrl(serverWithoutOAuth.url)).rejects.toThrow("publishes no OAuth metadata");
});

test.each([
  ["a form", "access_token=sensitive&token_type=bearer"],
  ["a token that is invalid in a header", JSON.stringify({ access_token: "sensitive\n", token_type: "bearer" })],
])("a token response that is %s is rejected without being quoted", async (_, body) => {
  const { server, signIn } = await createOAuthFixture();
  server.failNextToken({ status: 200, body });
  const error = await signIn().catch((error) => error);
  expect(error).toMatchObject({ code: "invalid_server", message: expect.not.stringMatching(/sensitive|access_tok/) });
});
