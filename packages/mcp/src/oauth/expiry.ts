import type { Grant } from "@errand/protocol";

export function isExpired(grant: Grant): boolean {
  return Date.now() >= (grant.tokens?.expiresAt ?? Infinity);
}

/** A token that cannot be refreshed is used until it expires. */
export function isRefreshDue(grant: Grant): boolean {
  const isRefreshable = grant.flow === "client_credentials" || grant.tokens?.refresh !== undefined;
  return isRefreshable ? Date.now() >= (grant.tokens?.renewAt ?? Infinity) : isExpired(grant);
}
