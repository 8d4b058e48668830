import { randomBytes } from "node:crypto";
import { createHttp } from "@errand/net";
import { Config } from "@errand/protocol";
import { createCipher, openGrants, openStore } from "@errand/store";
import { getSharedRedis, type OAuthServerOptions, startOAuthServer, useCleanup } from "@errand/testkit";
import { beginSignIn, createAuthProvider, createMcpPool, finishSignIn } from "../../src/index.ts";
import { expectRenderedOutput } from "../expect-rendered.ts";

export const REDIRECT_URI = "http://127.0.0.1:8080/oauth/callback";

export const { registerCleanup } = useCleanup(afterEach);

export function createResponseGate() {
  const { promise: holdUntil, resolve: open } = Promise.withResolvers<void>();
  return { holdUntil, open };
}

/** An OAuth-protected server, a connection to it that is not signed in yet, and a pool to call it through. */
export async function createOAuthFixture(options: OAuthServerOptions = {}, redis?: { url: string; prefix?: string }) {
  const server = registerCleanup(await startOAuthServer(options));
  const storeOptions = { ...(redis ?? (await getSharedRedis())), retention: Config.parse({}).retention };
  const store = registerCleanup(await openStore(storeOptions));
  const secretKey = randomBytes(32).toString("base64");
  const grants = openGrants({ store, cipher: createCipher(secretKey) });
  const { fetch } = registerCleanup(createHttp({ guard: { allow: ["127.0.0.1"] } }));
  const connection = {
    id: "conn_1",
    agent: "triage",
    name: "crm",
    origin: "api" as const,
    revision: 1,
    server: { url: server.url },
    oauth: true,
  };
  const authOptions = { connection, grants, fetch };
  const pool = registerCleanup(
    createMcpPool({
      fetch,
      guardedFetch: fetch,
      maxChildren: 1,
      idleMs: 30_000,
      log: { debug() {}, warn() {} },
      authProvider: (connection) => createAuthProvider({ ...authOptions, connection }),
    }),
  );

  const beginAuthorization = async (overrides = {}) =>
    (await beginSignIn({ ...authOptions, member: "key_1", redirectUri: REDIRECT_URI, ...overrides })).authorizationUrl;
  const finishAuthorization = (callback: URL, overrides = {}) =>
    finishSignIn({ ...authOptions, params: callback.searchParams, ...overrides });

  return {
    ...authOptions,
    authOptions,
    server,
    store,
    pool,
    storeOptions,
    secretKey,
    beginAuthorization,
    finishAuthorization,
    signIn: async (overrides = {}, consent = {}) =>
      finishAuthorization(await server.consent(await beginAuthorization(overrides), consent)),
    readGrant: async () => (await grants.read(connection.id))?.grant,

    /** Sets the stored token's `renewAt`, and for "expired" its `expiresAt`, to the past. Returns the access token. */
    async ageToken(state: "due" | "expired") {
      const { version, grant } = await grants.read(connection.id);
      grant.tokens.renewAt = Date.now() - 1;
      if (state === "expired") grant.tokens.expiresAt = Date.now() - 1;
      await grants.replace(connection.id, version, grant);
      return grant.tokens.access;
    },

    /** Calls a tool as a run does. `beforeSend` runs between `connect` and `send`. */
    async callTool(name = "echo", beforeSend = () => {}) {
      const toolProvider = pool.createToolProvider({
        connections: [connection],
        getCurrentConnection: async () => connection,
      });
      const { signal } = new AbortController();
      try {
        const { available, unavailable } = await toolProvider.listTools(signal);
        if (unavailable[0]) return { status: "unavailable", ...unavailable[0] };
        const tool = available[0].tools.find((tool) => tool.name === name);
        const toolConnection = await toolProvider.connect({ tool, arguments: { text: "hello" } }, tool.kind, signal);
        beforeSend();
        return toolConnection.ready
          ? expectRenderedOutput(await toolConnection.send(signal))
          : { status: "not_ready", text: toolConnection.reason };
      } finally {
        await toolProvider.close();
      }
    },
  };
}
