import { createHash, randomUUID } from "node:crypto";
import type { OAuthTestClient } from "./clients.ts";
import { OAuthError } from "./oauth-error.ts";

export interface OAuthTestGrant {
  clientId: string;
  /** The account that consented, or the client id for client credentials. */
  account: string;
  scope: string;
  /** `reuse` is a refresh token that was presented a second time. */
  revoked?: "reuse" | "by_user";
}

export interface TokenOptions {
  /** The lifetime of an access token. Default: an hour. */
  expiresInS?: number;
  /** Default: true. */
  refreshTokens?: boolean;
}

/** Issues tokens as hosted Notion does: each refresh token works once, and its reuse revokes the whole grant. */
export function createTokens(options: TokenOptions) {
  const grants: OAuthTestGrant[] = [];
  const issued: string[] = [];
  const codes = new Map<string, { request: URLSearchParams; account: string }>();
  const accessTokens = new Map<string, { grant: OAuthTestGrant; expiresAt: number }>();
  const refreshTokens = new Map<string, { grant: OAuthTestGrant; used: boolean }>();

  function generateToken(kind: string): string {
    const token = `${kind}-${randomUUID()}`;
    issued.push(token);
    return token;
  }

  function issueTokens(grant: OAuthTestGrant, refreshable: boolean) {
    if (!grants.includes(grant)) grants.push(grant);
    const expires_in = options.expiresInS ?? 3600;
    const access_token = generateToken("access");
    accessTokens.set(access_token, { grant, expiresAt: Date.now() + expires_in * 1000 });
    const refresh_token = refreshable && options.refreshTokens !== false ? generateToken("refresh") : undefined;
    if (refresh_token) refreshTokens.set(refresh_token, { grant, used: false });
    return { access_token, token_type: "Bearer", expires_in, refresh_token, scope: grant.scope || undefined };
  }

  function redeemCode(form: URLSearchParams, clientId: string) {
    const code = form.get("code") ?? "";
    const consent = codes.get(code);
    codes.delete(code);
    const challenge = createHash("sha256").update(form.get("code_verifier") ?? "");
    const isMatch =
      consent?.request.get("client_id") === clientId &&
      consent.request.get("redirect_uri") === form.get("redirect_uri") &&
      consent.request.get("code_challenge") === challenge.digest("base64url");
    if (!isMatch)
      throw new OAuthError("invalid_grant", "The code does not match client_id, redirect_uri or code_verifier");
    return issueTokens({ clientId, account: consent.account, scope: consent.request.get("scope") ?? "" }, true);
  }

  function redeemRefreshToken(form: URLSearchParams, clientId: string) {
    const token = refreshTokens.get(form.get("refresh_token") ?? "");
    if (token?.grant.clientId !== clientId) throw new OAuthError("invalid_grant", "Unknown refresh token");
    if (token.used) token.grant.revoked ??= "reuse";
    if (token.grant.revoked) throw new OAuthError("invalid_grant", `Revoked: ${form.get("refresh_token")}`);
    token.used = true;
    return issueTokens(token.grant, true);
  }

  return {
    grants,
    issued,

    issueCode(request: URLSearchParams, account: string): string {
      const code = generateToken("code");
      codes.set(code, { request, account });
      return code;
    },

    exchange(form: URLSearchParams, { client_id, client_secret }: OAuthTestClient) {
      const type = form.get("grant_type");
      if (type === "authorization_code") return redeemCode(form, client_id);
      if (type === "refresh_token") return redeemRefreshToken(form, client_id);
      if (type !== "client_credentials") throw new OAuthError("unsupported_grant_type", String(type));
      if (!client_secret) throw new OAuthError("unauthorized_client", "A public client cannot use client_credentials");
      return issueTokens({ clientId: client_id, account: client_id, scope: form.get("scope") ?? "" }, false);
    },

    findGrant(accessToken: string): OAuthTestGrant | undefined {
      const token = accessTokens.get(accessToken);
      return token && Date.now() < token.expiresAt && !token.grant.revoked ? token.grant : undefined;
    },

    expireAccessTokens: () => accessTokens.clear(),
  };
}
