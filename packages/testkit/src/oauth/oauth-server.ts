import { json } from "node:stream/consumers";
import { startHttpServer } from "../http-server.ts";
import { ENDPOINTS, type McpHttpKind } from "../mcp/http-endpoints.ts";
import { createToolHandler, type McpCall, type McpToolOptions, parseToolCall, type RpcRequest } from "../mcp/tools.ts";
import {
  type AuthorizationOptions,
  sendJson,
  startAuthorizationServer,
  type TokenFault,
} from "./authorization-server.ts";

/** Except for `kind`, these are read at each request, so a test may change them on `server.options`. */
export interface OAuthServerOptions extends AuthorizationOptions, McpToolOptions {
  /** Default: `stateless`. */
  kind?: McpHttpKind;
  /** The scope in the 401 challenge. */
  scope?: string;
  /** The additional scope that each tool requires, by tool name. */
  toolScopes?: Record<string, string>;
  /** Merged over the protected resource's metadata. */
  resourceMetadata?: Record<string, unknown>;
}

export type OAuthTestServer = Awaited<ReturnType<typeof startOAuthServer>>;

const METADATA_PATH = "/.well-known/oauth-protected-resource/mcp";

/** Starts a real MCP server and a mock authorization server, on separate loopback ports. */
export async function startOAuthServer(options: OAuthServerOptions = {}) {
  const calls: (McpCall & { account: string })[] = [];
  const authorizationServer = await startAuthorizationServer(options, () => url);
  const endpoint = await ENDPOINTS[options.kind ?? "stateless"]({
    createSessionHandler: () => createToolHandler(options, async () => {}),
    sessions: new Map(),
    json: true,
    lostSessionStatus: 404,
  });

  const server = await startHttpServer(async (request, response) => {
    if (request.url === METADATA_PATH) {
      const metadata = {
        resource: url,
        authorization_servers: [authorizationServer.issuer],
        ...options.resourceMetadata,
      };
      return sendJson(response, 200, metadata);
    }
    const sendChallenge = (status: number, error: string, scope?: string) => {
      const fields = `error="${error}", resource_metadata="${server.url}${METADATA_PATH}"`;
      response.setHeader("www-authenticate", `Bearer ${fields}${scope ? `, scope="${scope}"` : ""}`);
      sendJson(response, status, { error });
    };
    const body = request.method === "POST" ? ((await json(request)) as RpcRequest) : undefined;
    const grant = authorizationServer.tokens.findGrant(request.headers.authorization?.replace(/^Bearer /, "") ?? "");
    if (!grant) return sendChallenge(401, "invalid_token", options.scope);
    if (body?.method === "tools/call") {
      const call = parseToolCall(body);
      const requiredScope = options.toolScopes?.[call.tool];
      if (requiredScope && !grant.scope.split(" ").includes(requiredScope))
        return sendChallenge(403, "insufficient_scope", requiredScope);
      calls.push({ ...call, account: grant.account });
    }
    return endpoint(request, response, body);
  });
  const url: string = `${server.url}/mcp`;

  return {
    url,
    issuer: authorizationServer.issuer,
    options,
    /** The authorized tool calls, each with the account of its access token. */
    calls,
    grants: authorizationServer.tokens.grants,
    /** Every code and token issued, for checking that none has leaked. */
    secrets: authorizationServer.tokens.issued,
    registrations: authorizationServer.clients.registered,
    /** The form fields of each request to the token endpoint. */
    tokenRequests: authorizationServer.tokenRequests,
    /** One fault for each of the next token requests. */
    failNextToken: (...faults: TokenFault[]) => void authorizationServer.faults.push(...faults),
    expireAccessTokens: authorizationServer.tokens.expireAccessTokens,

    /** Simulates a user revoking consent at the service. Without `account`, revokes all grants. */
    revoke(account?: string): void {
      for (const grant of authorizationServer.tokens.grants) {
        if (account === undefined || grant.account === account) grant.revoked = "by_user";
      }
    },

    /** Submits the consent form as a browser would, and returns the callback URL without requesting it. */
    async consent(authorizationUrl: string, { account = "member", decision = "allow" } = {}): Promise<URL> {
      const body = new URLSearchParams({ account, decision });
      const response = await fetch(authorizationUrl, { method: "POST", body, redirect: "manual" });
      const location = response.headers.get("location");
      if (!location)
        throw new Error(`The authorization request failed with status ${response.status}: ${await response.text()}`);
      return new URL(location);
    },

    async close(): Promise<void> {
      await Promise.all([server.close(), authorizationServer.close()]);
    },
  };
}
