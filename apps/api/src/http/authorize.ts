import { extractApiKey, hasRouteScope, type Route } from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import type { AccountStore, Caller } from "@errand/store";
import type { Request } from "express";

/** Authenticates the request, and rejects a caller that exceeds its rate limit or lacks the route's scope. */
export async function authorizeRequest(
  accounts: AccountStore,
  route: Route,
  req: Request,
  { counted = true } = {},
): Promise<Caller> {
  const token = extractApiKey(req.headers);
  if (!token) throw new ProblemError("unauthorized", "Send an API key as `Authorization: Bearer KEY` or `X-API-Key`.");
  const caller = await accounts.authenticate(token, { counted });
  if (!caller) throw new ProblemError("unauthorized", "This API key is unknown, or was rotated or revoked.");

  const { retryAfterS } = caller;
  if (retryAfterS > 0) {
    throw new ProblemError("rate_limited", `This key exceeded its requests_per_minute. Retry in ${retryAfterS} s.`, {
      retryAfterS,
    });
  }
  if (hasRouteScope(caller.scopes, route)) return caller;
  throw new ProblemError("forbidden", `This route requires a key with the scope ${[route.scope].flat().join(" or ")}.`);
}
