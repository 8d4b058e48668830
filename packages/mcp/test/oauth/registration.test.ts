import { startOAuthServer } from "@errand/testkit";
import { createClientMetadataDocument, signInWithClientCredentials } from "../../src/index.ts";
import { createOAuthFixture, REDIRECT_URI, registerCleanup } from "./oauth-fixture.ts";

const client = { client_id: "own-app", client_secret: "own-secret" };
const clientMetadataUrl = "https://errand.example/oauth/client.json";
const readClientDocument = () => createClientMetadataDocument({ redirectUri: REDIRECT_URI, clientMetadataUrl });

test("registers under its own name, as a native client when it redirects to loopback", async () => {
  const { server, signIn } = await createOAuthFixture();
  await signIn();
  await signIn({ redirectUri: "https://errand.example/oauth/callback" });
  expect(server.registrations).toMatchObject([
    { client_name: "Errand", application_type: "native", grant_types: ["authorization_code", "refresh_token"] },
    { client_name: "Errand", application_type: "web" },
  ]);
});

test.each(["client_secret_basic", "client_secret_post"])("refreshes with a registered secret by %s", async (method) => {
  const { server, signIn, ageToken, callTool } = await createOAuthFixture({
    metadata: { token_endpoint_auth_methods_supported: [method] },
  });
  await signIn();
  await ageToken("expired");
  expect(await callTool()).toMatchObject({ status: "ok" });
  expect("client_secret" in server.tokenRequests[1]).toBe(method === "client_secret_post");
});

test("prefers a pre-registered client to a metadata document, and that to registering", async () => {
  const { server, grants, signIn } = await createOAuthFixture({ clients: [client], readClientDocument });
  await signIn({ client, clientMetadataUrl });
  await grants.delete("conn_1");
  await signIn({ clientMetadataUrl });
  expect(server.grants.map(({ clientId }) => clientId)).toEqual(["own-app", clientMetadataUrl]);
  expect(server.registrations).toEqual([]);
});

test("registers when its metadata document has no https address", async () => {
  const { server, signIn } = await createOAuthFixture({ readClientDocument });
  await signIn({ clientMetadataUrl: "http://127.0.0.1:8080/oauth/client.json" });
  expect(server.registrations).toHaveLength(1);
});

test.each([
  ["none", "The server offers no way to register a client"],
  ["refused", "The server refused to register Errand as a client (HTTP 403: Forbidden)"],
])("with registration %s, the error gives the reason and the alternatives", async (registration, reason) => {
  const { beginAuthorization, signIn, callTool } = await createOAuthFixture({ registration, clients: [client] });
  const error = await beginAuthorization().catch((error) => error);
  expect(error.code).toBe("registration_unavailable");
  for (const part of [reason, "a token", "pre-registered client", REDIRECT_URI]) expect(error.message).toContain(part);

  await signIn({ client });
  expect(await callTool()).toMatchObject({ status: "ok" });
});

test("signing in again keeps the pre-registered client", async () => {
  const { server, signIn } = await createOAuthFixture({ registration: "none", clients: [client] });
  await signIn({ client });
  await signIn();
  expect(server.grants.map(({ clientId }) => clientId)).toEqual(["own-app", "own-app"]);
});

test("a pre-registered secret is not sent to another issuer", async () => {
  const { server, authOptions, beginAuthorization, signIn } = await createOAuthFixture({ clients: [client] });
  const otherServer = registerCleanup(await startOAuthServer());
  await signIn({ client });
  server.options.resourceMetadata = { authorization_servers: [otherServer.issuer] };

  await expect(beginAuthorization()).rejects.toThrow(`The client belongs to ${server.issuer}`);
  await expect(signInWithClientCredentials({ ...authOptions, client })).rejects.toThrow("The client belongs to");
  expect(otherServer.tokenRequests).toEqual([]);
  expect(await beginAuthorization({ client: { ...client, issuer: otherServer.issuer } })).toContain(
    `${otherServer.issuer}/authorize`,
  );
});

test("client credentials need no browser, and obtain the next token automatically", async () => {
  const { server, authOptions, callTool } = await createOAuthFixture({ clients: [client], scope: "read" });
  await signInWithClientCredentials({ ...authOptions, client });
  server.expireAccessTokens();
  expect(await callTool()).toMatchObject({ status: "ok" });
  const request = { grant_type: "client_credentials", scope: "read", resource: server.url };
  expect(server.tokenRequests).toEqual([request, request]);
});

test("invalid client credentials are rejected, redacted in the error and not stored", async () => {
  const { authOptions, readGrant } = await createOAuthFixture({ clients: [client] });
  const signInPromise = signInWithClientCredentials({
    ...authOptions,
    client: { ...client, client_secret: "mistyped" },
  });
  await expect(signInPromise).rejects.toThrow(
    "The authorization server refused (invalid_client: Wrong secret: [redacted])",
  );
  expect(await readGrant()).toBeUndefined();
});
