import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { startHttpServer } from "../http-server.ts";
import { createClients, type OAuthTestClient } from "./clients.ts";
import { OAuthError } from "./oauth-error.ts";
import { createTokens, type TokenOptions } from "./tokens.ts";

export interface AuthorizationOptions extends TokenOptions {
  /** Default: `dynamic`. `refused` advertises registration but responds 403, like Figma; `none` is like Slack. */
  registration?: "dynamic" | "refused" | "none";
  /** Pre-registered clients. One without `redirect_uris` may redirect to any loopback address. */
  clients?: OAuthTestClient[];
  /** Enables client metadata documents, and mocks fetching one from its https `url`. */
  readClientDocument?(url: string): unknown;
  /** Merged over the authorization server's metadata. */
  metadata?: Record<string, unknown>;
}

/** An injected response, a dropped socket, or a delay after the tokens have rotated. */
export type TokenFault = { status: number; body?: string } | "drop" | { holdUntil: Promise<unknown> };

const CONSENT_PAGE = `<!doctype html><html lang="en"><title>Authorize</title><main><h1>Authorize this app?</h1>
<form method="post"><label>Account <input name="account" value="member"></label>
<button name="decision" value="allow">Allow</button> <button name="decision" value="deny">Deny</button>
</form></main></html>`;

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

export async function startAuthorizationServer(options: AuthorizationOptions, getResourceUrl: () => string) {
  const clients = createClients(options.clients ?? [], (url) => options.readClientDocument?.(url));
  const tokens = createTokens(options);
  const tokenRequests: Record<string, string>[] = [];
  const faults: TokenFault[] = [];

  const getMetadata = () => ({
    issuer,
    authorization_endpoint: `${issuer}/authorize`,
    token_endpoint: `${issuer}/token`,
    registration_endpoint: options.registration === "none" ? undefined : `${issuer}/register`,
    response_types_supported: ["code"],
    grant_types_supported: ["authorization_code", "refresh_token", "client_credentials"],
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: ["client_secret_basic", "client_secret_post", "none"],
    client_id_metadata_document_supported: options.readClientDocument !== undefined,
    authorization_response_iss_parameter_supported: true,
    ...options.metadata,
  });

  function requireResource(params: URLSearchParams): void {
    if (params.get("resource") !== getResourceUrl())
      throw new OAuthError("invalid_target", "Wrong or missing resource");
  }

  async function handleAuthorizeRequest(
    query: URLSearchParams,
    form: URLSearchParams | undefined,
    response: ServerResponse,
  ) {
    const client = await clients.findClient(query.get("client_id"));
    const redirectUrl = new URL(query.get("redirect_uri") ?? "");
    if (
      !(client.redirect_uris?.includes(redirectUrl.href) ?? ["127.0.0.1", "localhost"].includes(redirectUrl.hostname))
    ) {
      throw new OAuthError("invalid_request", "This redirect_uri is not registered");
    }
    if (query.get("response_type") !== "code" || query.get("code_challenge_method") !== "S256") {
      throw new OAuthError("invalid_request", "Only the code flow with S256 is supported");
    }
    requireResource(query);
    if (!form) return response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(CONSENT_PAGE);
    const resultParams: Record<string, string> =
      form.get("decision") === "allow"
        ? { code: tokens.issueCode(query, form.get("account") ?? "") }
        : { error: "access_denied", error_description: "The user declined" };
    redirectUrl.search = String(new URLSearchParams({ ...resultParams, state: query.get("state") ?? "", iss: issuer }));
    return response.writeHead(303, { location: redirectUrl.href }).end();
  }

  async function handleTokenRequest(request: IncomingMessage, form: URLSearchParams, response: ServerResponse) {
    tokenRequests.push(Object.fromEntries(form));
    const fault = faults.shift();
    if (fault === "drop") return response.destroy();
    if (fault && "status" in fault) return response.writeHead(fault.status).end(fault.body);
    if (!request.headers["content-type"]?.startsWith("application/x-www-form-urlencoded")) {
      throw new OAuthError("invalid_request", "The body must be a form");
    }
    const client = await clients.authenticate(form, request.headers.authorization);
    requireResource(form);
    let tokenResponse: unknown;
    try {
      tokenResponse = tokens.exchange(form, client);
    } finally {
      await fault?.holdUntil;
    }
    return sendJson(response, 200, tokenResponse);
  }

  async function routeRequest(request: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(request.url ?? "/", issuer);
    const body = request.method === "POST" ? await text(request) : undefined;
    const form = body === undefined ? undefined : new URLSearchParams(body);
    if (pathname === "/.well-known/oauth-authorization-server") return sendJson(response, 200, getMetadata());
    if (pathname === "/authorize") return handleAuthorizeRequest(searchParams, form, response);
    if (pathname === "/token" && form) return handleTokenRequest(request, form, response);
    if (pathname !== "/register" || !body || options.registration === "none") return response.writeHead(404).end();
    if (options.registration === "refused") return response.writeHead(403).end("Forbidden");
    return sendJson(response, 201, clients.register(JSON.parse(body)));
  }

  const server = await startHttpServer((request, response) =>
    routeRequest(request, response).catch((error) => {
      if (!(error instanceof OAuthError)) throw error;
      const status = error.code === "invalid_client" ? 401 : 400;
      sendJson(response, status, { error: error.code, error_description: error.message });
    }),
  );
  const issuer: string = server.url;
  return { issuer, clients, tokens, tokenRequests, faults, close: server.close };
}
