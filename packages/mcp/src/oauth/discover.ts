import type { Authority, ServerConfig } from "@errand/protocol";
import {
  type AuthorizationServerMetadata,
  assertSecureTokenEndpoint,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type FetchLike,
  resourceUrlFromServerUrl,
} from "@modelcontextprotocol/client";
import { createBoundedFetch, isHttpUrl, OAuthTransportError, REQUEST_TIMEOUT_MS } from "./bounded-fetch.ts";
import { formatErrorWithCause, SignInError, sanitizeText } from "./errors.ts";

export interface DiscoveryResult {
  authority: Authority;
  /** The scope in the server's challenge, or else all of `scopes_supported`. */
  scope?: string;
}

export function getServerMetadata(authority: Authority): AuthorizationServerMetadata | undefined {
  return authority.metadata as AuthorizationServerMetadata | undefined;
}

/** Finds the authorization server of an MCP server. Throws only SignInError. */
export async function discoverAuthority(server: ServerConfig, fetch: FetchLike): Promise<DiscoveryResult> {
  const serverUrl = server.url;
  if (!serverUrl) throw new SignInError("invalid_server", "OAuth needs a server with a `url`");
  try {
    const challenge = await requestChallenge(serverUrl, server, fetch);
    const serverInfo = await discoverOAuthServerInfo(serverUrl, {
      resourceMetadataUrl: challenge.resourceMetadataUrl,
      fetchFn: createBoundedFetch(fetch),
    });
    const metadata = serverInfo.authorizationServerMetadata;
    const expectedResource = resourceUrlFromServerUrl(serverUrl);
    const resource = serverInfo.resourceMetadata?.resource ?? `${expectedResource.origin}${expectedResource.pathname}`;
    // Otherwise a server could obtain a token that is issued for another server.
    if (!checkResourceAllowed({ requestedResource: expectedResource, configuredResource: resource })) {
      throw new Error(`its \`resource\` ${resource} does not match the server URL`);
    }
    const issuer = metadata?.issuer ?? serverInfo.authorizationServerUrl;
    // Checked before authorization, so that no user consents to a code that cannot be redeemed.
    const tokenEndpoint = assertSecureTokenEndpoint(metadata?.token_endpoint ?? new URL("/token", issuer));
    if (!isHttpUrl(tokenEndpoint)) throw new Error("its token endpoint is not an http or https URL");
    return {
      authority: { serverUrl, resource, issuer, metadata },
      scope: challenge.scope ?? (serverInfo.resourceMetadata?.scopes_supported?.join(" ") || undefined),
    };
  } catch (error) {
    const reason = sanitizeText(formatErrorWithCause(error), Object.values(server.headers ?? {}));
    throw error instanceof OAuthTransportError
      ? new SignInError("unreachable", `Could not discover how to sign in: ${reason}`)
      : new SignInError("invalid_server", `The server's OAuth configuration is invalid: ${reason}`);
  }
}

/** Sends `tools/list`, since some servers accept an unauthenticated handshake. It also creates no session. */
async function requestChallenge(url: string, server: ServerConfig, fetch: FetchLike) {
  const headers = new Headers(server.headers);
  headers.delete("authorization");
  headers.set("accept", "application/json, text/event-stream");
  headers.set("content-type", "application/json");
  const request =
    server.transport === "sse"
      ? { method: "GET" }
      : { method: "POST", body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "tools/list" }) };
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...request, headers, signal, redirect: "manual" });
    await response.body?.cancel();
    return extractWWWAuthenticateParams(response);
  } catch (error) {
    throw new OAuthTransportError(`${new URL(url).origin} failed: ${formatErrorWithCause(error)}`);
  }
}
