import type { Connection, Grant, GrantStore } from "@errand/protocol";
import type { AuthProvider, FetchLike } from "@modelcontextprotocol/client";
import { formatErrorWithCause, SignInRequired, sanitizeText, TokenUnavailable } from "./errors.ts";
import { isRefreshDue } from "./expiry.ts";

const MAX_SCOPE_LENGTH = 2000;

// Loaded lazily, like every module that imports the MCP SDK.
const importGrantUpdates = () => import("./update-grant.ts");

export interface GrantAuthProvider extends AuthProvider {
  /**
   * Wraps the transport's fetch. The SDK tells a provider neither which token a 401 rejected nor about a 403 with
   * `insufficient_scope`, and both are visible here.
   */
  wrapFetch(fetch: FetchLike): FetchLike;
}

/**
 * Provides a connection's stored grant to an MCP transport. Throws SignInRequired if a new sign-in is needed, and
 * TokenUnavailable if a retry may succeed.
 */
export function createAuthProvider(options: {
  connection: Pick<Connection, "id" | "server">;
  grants: GrantStore;
  fetch: FetchLike;
}): GrantAuthProvider {
  const { connection, grants } = options;
  const context = { connectionId: connection.id, grants, fetch: options.fetch };
  const tokenByResponse = new WeakMap<Response, string>();
  const pendingRefreshes = new Map<string, Promise<Grant | undefined>>();
  let lastToken: string | undefined;

  function requireAccessToken(grant: Grant | undefined): string {
    if (!grant || grant.authority.serverUrl !== connection.server.url) throw new SignInRequired("Not signed in");
    if (!grant.tokens) throw new SignInRequired(`${grant.problem}. Sign in again.`);
    return grant.tokens.access;
  }

  /** Concurrent callers with the same `staleToken` and `trigger` share one lock request and its outcome. */
  function refreshOnce(staleToken: string, trigger: "due" | "rejected") {
    const key = `${trigger} ${staleToken}`;
    return pendingRefreshes.getOrInsertComputed(key, () =>
      mapToTokenUnavailable(
        importGrantUpdates().then(({ refreshAccessToken }) => refreshAccessToken(context, staleToken, trigger)),
      ).finally(() => pendingRefreshes.delete(key)),
    );
  }

  return {
    async token() {
      // Read for each request, so that a disconnect or another worker's refresh takes effect immediately.
      const grant = (await mapToTokenUnavailable(grants.read(connection.id)))?.grant;
      const token = requireAccessToken(grant);
      lastToken = grant && isRefreshDue(grant) ? requireAccessToken(await refreshOnce(token, "due")) : token;
      return lastToken;
    },

    async onUnauthorized({ response }) {
      const rejectedToken = tokenByResponse.get(response) ?? lastToken;
      if (rejectedToken) requireAccessToken(await refreshOnce(rejectedToken, "rejected"));
    },

    wrapFetch(fetch) {
      async function sendRequest(
        url: string | URL,
        init: RequestInit | undefined,
        canStepUp: boolean,
      ): Promise<Response> {
        const response = await fetch(url, init);
        if (response.status !== 401 && response.status !== 403) return response;
        const headers = new Headers(init?.headers);
        const sentToken = headers.get("authorization")?.replace(/^Bearer /, "");
        if (!sentToken) return response;
        tokenByResponse.set(response, sentToken);
        const { extractWWWAuthenticateParams } = await import("@modelcontextprotocol/client");
        const { error, scope } = extractWWWAuthenticateParams(response);
        if (!canStepUp || error !== "insufficient_scope" || !scope || scope.length > MAX_SCOPE_LENGTH) return response;
        await response.body?.cancel();
        const grant = await mapToTokenUnavailable(
          importGrantUpdates().then(({ stepUpScope }) => stepUpScope(context, scope)),
        );
        const token = requireAccessToken(grant);
        if (token === sentToken) {
          const hint = grant?.scopeIsFixed ? "Reconnect with a `scope` that has it." : "Sign in again to grant it.";
          throw new SignInRequired(`It needs the scope ${sanitizeText(scope)}. ${hint}`);
        }
        // The server rejected the request unexecuted, so resending it cannot repeat a write.
        headers.set("authorization", `Bearer ${token}`);
        return sendRequest(url, { ...init, headers }, false);
      }
      return (url, init) => sendRequest(url, init, true);
    },
  };
}

async function mapToTokenUnavailable<T>(promise: Promise<T>): Promise<T> {
  try {
    return await promise;
  } catch (error) {
    throw error instanceof TokenUnavailable
      ? error
      : new TokenUnavailable(`No access token: ${formatErrorWithCause(error)}`);
  }
}
