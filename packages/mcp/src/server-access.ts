import type { AuthProvider, FetchLike } from "@modelcontextprotocol/client";
import { getErrorMessage, McpServerError } from "./errors.ts";
import { type GrantAuthProvider, SignInRequired, TokenUnavailable } from "./oauth/index.ts";
import type { SecretRedactor } from "./secret-redactor.ts";

export type TokenProvider = AuthProvider & Partial<Pick<GrantAuthProvider, "wrapFetch">>;

export interface ServerAccess {
  fetch: FetchLike;
  auth?: AuthProvider;
}

/**
 * Registers each token with `redactor`, and classifies the failures of `provider` as unsent: it runs either before a
 * request is sent or after the server has rejected one.
 */
export function createOAuthAccess(provider: TokenProvider, fetch: FetchLike, redactor: SecretRedactor): ServerAccess {
  // A token obtained during a request, by a scope step-up, is visible only here.
  const recordingFetch: FetchLike = (url, init) => {
    const authorization = init?.headers instanceof Headers && init.headers.get("authorization");
    if (authorization) redactor.addToken(authorization.replace(/^Bearer /, ""));
    return fetch(url, init);
  };
  const wrappedFetch = provider.wrapFetch?.(recordingFetch) ?? recordingFetch;
  const onUnauthorized = provider.onUnauthorized?.bind(provider);
  return {
    fetch: (url, init) =>
      wrappedFetch(url, init).catch((error) => {
        if (error instanceof SignInRequired || error instanceof TokenUnavailable) throwUnsentError(error);
        throw error;
      }),
    auth: {
      token: () => provider.token().catch(throwUnsentError),
      onUnauthorized: onUnauthorized && ((context) => onUnauthorized(context).catch(throwUnsentError)),
    },
  };
}

function throwUnsentError(error: Error): never {
  throw new McpServerError(error.name === "UnauthorizedError" ? "unauthorized" : "unreachable", getErrorMessage(error));
}
