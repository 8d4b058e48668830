// The client under test: Errand's pool, guarded fetch, OAuth code and grant store. This file mocks only the model,
// which selects the calls, and the member, who signs in when the connection requires it.
import { randomBytes, randomUUID } from "node:crypto";
import { createHttp } from "@errand/net";
import { Config, type Connection, OAuthClient, type Tool } from "@errand/protocol";
import { createCipher, openGrants, openStore } from "@errand/store";
import {
  beginSignIn,
  createAuthProvider,
  createMcpPool,
  finishSignIn,
  signInWithClientCredentials,
} from "../../src/index.ts";

const scenario = process.env.MCP_CONFORMANCE_SCENARIO ?? "";
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
/** The suite compares this with the client's id and never fetches it. */
const CLIENT_METADATA_URL = "https://conformance-test.local/client-metadata.json";
const MAX_SIGN_INS = 3;

const store = await openStore({ url: process.env.REDIS_URL ?? "", retention: Config.parse({}).retention });
const grants = openGrants({ store, cipher: createCipher(randomBytes(32).toString("base64")) });
const http = createHttp({ guard: { allow: ["localhost", "127.0.0.1"] } });
const { fetch } = http;
const pool = createMcpPool({
  fetch,
  guardedFetch: fetch,
  maxChildren: 1,
  idleMs: 30_000,
  log: { debug() {}, warn: console.error },
  authProvider: (connection) => createAuthProvider({ connection, grants, fetch }),
});
const connection: Connection = {
  id: randomUUID(),
  agent: "conformance",
  name: "suite",
  origin: "api",
  revision: 0,
  server: { url: process.argv.at(-1) },
  oauth: scenario.startsWith("auth/"),
};

async function signIn(): Promise<void> {
  const { client_id, client_secret, private_key_pem: private_key, signing_algorithm: algorithm, issuer } = context;
  const client = client_id && OAuthClient.parse({ client_id, client_secret, private_key, algorithm, issuer });
  const options = { connection, grants, fetch, client };
  if (scenario.startsWith("auth/client-credentials")) return signInWithClientCredentials(options);
  const { authorizationUrl } = await beginSignIn({
    ...options,
    member: "member",
    redirectUri: "http://localhost:8080/oauth/callback",
    clientMetadataUrl: CLIENT_METADATA_URL,
  });
  const consent = await fetch(authorizationUrl, { redirect: "manual" });
  await finishSignIn({ params: new URL(consent.headers.get("location") ?? "").searchParams, grants, fetch });
}

function createToolCalls(tools: readonly Tool[]): { name: string; arguments: Record<string, unknown> }[] {
  // This scenario's server does not implement tools/call.
  if (scenario === "json-schema-ref-no-deref") return [];
  if (context.toolCalls) return context.toolCalls;
  const examples = { number: 2, integer: 2, string: "text", boolean: true, object: tools[0]?.inputSchema };
  return tools.map(({ name, inputSchema: { required = [], properties } }) => ({
    name,
    arguments: Object.fromEntries(required.map((field) => [field, examples[properties[field].type]])),
  }));
}

/** Lists and calls the tools as a run does, and returns the error messages. */
async function callTools(): Promise<string[]> {
  const toolProvider = pool.createToolProvider({
    connections: [connection],
    getCurrentConnection: async () => connection,
  });
  const signal = AbortSignal.timeout(25_000);
  try {
    const { available, unavailable } = await toolProvider.listTools(signal);
    const errors = unavailable.map(({ message }) => message);
    const tools = available[0]?.tools ?? [];
    for (const call of createToolCalls(tools)) {
      const tool = tools.find(({ name }) => name === call.name);
      if (!tool) throw new Error(`${call.name} was not listed: ${errors}`);
      const toolConnection = await toolProvider.connect({ tool, arguments: call.arguments }, tool.kind, signal);
      const result = toolConnection.ready
        ? await toolConnection.send(signal)
        : { status: "error", text: toolConnection.reason };
      if (result.status !== "ok") errors.push(`${tool.name}: ${result.text}`);
    }
    return errors;
  } finally {
    await toolProvider.close();
  }
}

async function needsSignIn(): Promise<boolean> {
  const grant = (await grants.read(connection.id))?.grant;
  return connection.oauth && (!grant?.tokens || grant.missingScope !== undefined);
}

try {
  let errors = await callTools();
  for (let signInCount = 0; signInCount < MAX_SIGN_INS && (await needsSignIn()); signInCount++) {
    await signIn();
    connection.revision++;
    errors = await callTools();
  }
  if (errors.length > 0) throw new Error(errors.join("\n"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
} finally {
  await pool.close();
  await Promise.all([http.close(), store.close()]);
}
