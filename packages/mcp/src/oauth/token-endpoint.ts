import type { Grant, GrantTokens, PendingSignIn } from "@errand/protocol";
import {
  ClientCredentialsProvider,
  createPrivateKeyJwtAuth,
  exchangeAuthorization,
  type FetchLike,
  fetchToken,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
} from "@modelcontextprotocol/client";
import { createBoundedFetch, OAuthTransportError } from "./bounded-fetch.ts";
import { getServerMetadata } from "./discover.ts";
import { formatErrorWithCause, SignInError, sanitizeText } from "./errors.ts";

const REFRESH_MARGIN_MS = 60_000;

/** The token endpoint responded with an OAuth error code. */
export class TokenRejectedError extends SignInError {
  readonly oauthCode: string;

  constructor(oauthCode: string, message: string) {
    super("denied", message);
    this.oauthCode = oauthCode;
  }
}

export function redeemCode(signIn: PendingSignIn, code: string, iss: string | undefined, fetch: FetchLike) {
  const { authority, client, scope, scopeIsFixed, codeVerifier, redirectUri } = signIn;
  const grant: Grant = { flow: "authorization_code", authority, client, scope, scopeIsFixed };
  return requestTokens(grant, [code, codeVerifier], () =>
    exchangeAuthorization(authority.issuer, {
      ...createRequestOptions(grant, fetch),
      authorizationCode: code,
      iss,
      codeVerifier,
      redirectUri,
    }),
  );
}

export function redeemRefreshToken(grant: Grant, refreshToken: string, fetch: FetchLike) {
  return requestTokens(grant, [refreshToken], () =>
    refreshAuthorization(grant.authority.issuer, { ...createRequestOptions(grant, fetch), refreshToken }),
  );
}

export function redeemClientCredentials(grant: Grant, fetch: FetchLike) {
  const { client, authority, scope } = grant;
  const options = createRequestOptions(grant, fetch);
  const provider = new ClientCredentialsProvider({
    clientId: client.client_id,
    clientSecret: client.client_secret ?? "",
    expectedIssuer: authority.issuer,
  });
  Object.assign(provider, { addClientAuthentication: options.addClientAuthentication });
  return requestTokens(grant, [], () => fetchToken(provider, authority.issuer, { ...options, scope }));
}

function createRequestOptions({ authority, client }: Grant, fetch: FetchLike) {
  return {
    metadata: getServerMetadata(authority),
    resource: authority.resource,
    clientInformation: client,
    addClientAuthentication: client.private_key
      ? createPrivateKeyJwtAuth({
          issuer: client.client_id,
          subject: client.client_id,
          privateKey: client.private_key,
          alg: client.algorithm ?? "RS256",
        })
      : undefined,
    fetchFn: createBoundedFetch(fetch),
  };
}

/** Returns `grant` with its new tokens. Throws only SignInError. */
async function requestTokens(grant: Grant, secrets: string[], sendRequest: () => Promise<OAuthTokens>): Promise<Grant> {
  const requestedAt = Date.now();
  try {
    const tokenResponse = await sendRequest();
    return {
      ...grant,
      tokens: toGrantTokens(tokenResponse, requestedAt),
      scope: tokenResponse.scope || grant.scope,
      problem: undefined,
    };
  } catch (error) {
    const sanitize = (text: string) =>
      sanitizeText(text, [...secrets, grant.client.client_secret, grant.tokens?.access]);
    if (error instanceof OAuthTransportError) throw new SignInError("unreachable", sanitize(error.message));
    if (error instanceof OAuthError && error.code !== "server_error") {
      const reason = error.message && error.message !== error.code ? `${error.code}: ${error.message}` : error.code;
      throw new TokenRejectedError(error.code, `The authorization server refused (${sanitize(reason)})`);
    }
    // These errors quote the response body, which may contain tokens in an unsupported format.
    const isInvalidResponse =
      error instanceof OAuthError || ["SyntaxError", "ZodError"].includes((error as Error).name);
    const reason = isInvalidResponse
      ? "the token endpoint's answer is not an OAuth one"
      : sanitize(formatErrorWithCause(error));
    throw new SignInError("invalid_server", `Could not get a token: ${reason}`);
  }
}

function toGrantTokens(tokenResponse: OAuthTokens, requestedAt: number): GrantTokens {
  // Any other character would fail header validation later, with an error that quotes the token.
  if (!/^[\x21-\x7e]+$/.test(tokenResponse.access_token))
    throw new Error("the access token cannot be sent in a header");
  const tokens = { access: tokenResponse.access_token, refresh: tokenResponse.refresh_token || undefined };
  const lifetimeMs = (tokenResponse.expires_in ?? 0) * 1000;
  if (!(lifetimeMs > 0)) return tokens;
  const expiresAt = requestedAt + lifetimeMs;
  return { ...tokens, expiresAt, renewAt: expiresAt - Math.min(REFRESH_MARGIN_MS, lifetimeMs / 2) };
}
