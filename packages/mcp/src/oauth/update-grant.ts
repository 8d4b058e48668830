import { setTimeout as sleep } from "node:timers/promises";
import { type Grant, type GrantStore, getRetryDelayMs, RETRY_POLICIES } from "@errand/protocol";
import { computeScopeUnion, type FetchLike, isStrictScopeSuperset } from "@modelcontextprotocol/client";
import { formatErrorWithCause, TokenUnavailable } from "./errors.ts";
import { isExpired, isRefreshDue } from "./expiry.ts";
import { redeemClientCredentials, redeemRefreshToken, TokenRejectedError } from "./token-endpoint.ts";

/** Error codes that a retry cannot resolve: those of RFC 6749, then GitHub's and Slack's equivalents. */
const PERMANENT_ERROR_CODES = new Set([
  "invalid_grant",
  "invalid_client",
  "unauthorized_client",
  "bad_refresh_token",
  "invalid_refresh_token",
]);
const EARLY_REFRESH_RETRY_DELAY_MS = 5000;
const STORE_TIMEOUT_MS = 60_000;

export interface GrantContext {
  connectionId: string;
  grants: GrantStore;
  fetch: FetchLike;
}

/**
 * Replaces `staleToken`, unless another worker already has, and returns the stored grant. It takes no abort signal:
 * once a rotating refresh token is sent, the response must be stored even if the run has ended.
 */
export function refreshAccessToken(
  context: GrantContext,
  staleToken: string,
  trigger: "due" | "rejected",
): Promise<Grant | undefined> {
  return updateGrant(context, async (grant) => {
    if (grant.tokens?.access !== staleToken || (trigger === "due" && !isRefreshDue(grant))) return grant;
    try {
      if (grant.flow === "client_credentials") return await redeemClientCredentials(grant, context.fetch);
      if (grant.tokens.refresh) return await redeemRefreshToken(grant, grant.tokens.refresh, context.fetch);
      return { ...grant, tokens: undefined, problem: "The token is no longer valid and came with no refresh token" };
    } catch (error) {
      if (error instanceof TokenRejectedError && PERMANENT_ERROR_CODES.has(error.oauthCode)) {
        return { ...grant, tokens: undefined, problem: error.message };
      }
      if (trigger === "rejected" || isExpired(grant)) {
        throw new TokenUnavailable(`Could not renew the access token: ${formatErrorWithCause(error)}`);
      }
      // The token is still valid. Postpone `renewAt`, so that the next call does not retry a failing endpoint at once.
      const renewAt = Math.min(Date.now() + EARLY_REFRESH_RETRY_DELAY_MS, grant.tokens.expiresAt ?? Infinity);
      return { ...grant, tokens: { ...grant.tokens, renewAt } };
    }
  });
}

/**
 * With client credentials, requests a token with `requiredScope`. Otherwise records it for the next sign-in, since it
 * needs consent.
 */
export function stepUpScope(context: GrantContext, requiredScope: string): Promise<Grant | undefined> {
  return updateGrant(context, async (grant) => {
    const knownScope = computeScopeUnion(grant.scope, grant.missingScope);
    if (!grant.tokens || !isStrictScopeSuperset(requiredScope, knownScope)) return grant;
    const grantWithMissingScope = { ...grant, missingScope: computeScopeUnion(grant.missingScope, requiredScope) };
    if (grant.flow === "authorization_code" || grant.scopeIsFixed) return grantWithMissingScope;
    try {
      const steppedUpGrant = await redeemClientCredentials(
        { ...grant, scope: computeScopeUnion(grant.scope, requiredScope) },
        context.fetch,
      );
      return isStrictScopeSuperset(requiredScope, steppedUpGrant.scope)
        ? { ...steppedUpGrant, missingScope: grantWithMissingScope.missingScope }
        : steppedUpGrant;
    } catch (error) {
      if (error instanceof TokenRejectedError) return grantWithMissingScope;
      throw new TokenUnavailable(`Could not get a token with more scopes: ${formatErrorWithCause(error)}`);
    }
  });
}

/** Every update takes the lock, since one concurrent with a refresh would make the refresh fail its version check. */
function updateGrant(context: GrantContext, update: (grant: Grant) => Promise<Grant>): Promise<Grant | undefined> {
  const { connectionId, grants } = context;
  return grants.withLock(connectionId, async () => {
    const stored = await grants.read(connectionId);
    if (!stored) return undefined;
    const updatedGrant = await update(stored.grant);
    if (updatedGrant === stored.grant || (await storeWithRetry(context, stored.version, updatedGrant)))
      return updatedGrant;
    return (await grants.read(connectionId))?.grant;
  });
}

/** After a rotation this process has the only copy of the refresh token, so it retries for up to `STORE_TIMEOUT_MS`. */
async function storeWithRetry({ connectionId, grants }: GrantContext, version: string, grant: Grant): Promise<boolean> {
  const deadline = Date.now() + STORE_TIMEOUT_MS;
  for (let retryCount = 0; ; retryCount++) {
    try {
      return await grants.replace(connectionId, version, grant);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(getRetryDelayMs(RETRY_POLICIES.redis, retryCount));
    }
  }
}
