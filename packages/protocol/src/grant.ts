import { z } from "zod";

/** An OAuth client that was registered manually with the authorization server. */
export const OAuthClient = z
  .strictObject({
    client_id: z.string().min(1).max(2000),
    client_secret: z.string().min(1).max(4000).optional(),
    private_key: z.string().min(1).max(16_000).optional().describe("PKCS #8 PEM, for `private_key_jwt`"),
    algorithm: z
      .enum(["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512"])
      .optional()
      .describe("Signing algorithm of private_key. Default: RS256"),
    issuer: z
      .url({ protocol: /^https?$/ })
      .max(2000)
      .optional()
      .describe("The only authorization server that may receive these credentials"),
  })
  .refine((client) => !(client.client_secret && client.private_key), "Give client_secret or private_key, not both");
export type OAuthClient = z.infer<typeof OAuthClient>;

/**
 * The OAuth discovery result for one MCP server. Stored in the grant, so its secrets are never sent to a later issuer.
 */
export interface Authority {
  /** The MCP server's URL. The access token is sent to no other. */
  serverUrl: string;
  resource: string;
  issuer: string;
  /** The authorization server's metadata document. Servers of the 2025-03-26 revision may have none. */
  metadata?: Record<string, unknown>;
}

export interface GrantClient extends OAuthClient {
  source: "given" | "metadata_document" | "registration";
  token_endpoint_auth_method?: string;
}

export interface GrantTokens {
  access: string;
  refresh?: string;
  /** Epoch milliseconds, like `renewAt`. Both are unset if the token response has no `expires_in`. */
  expiresAt?: number;
  renewAt?: number;
}

/** One connection's OAuth credentials. Only `scope`, `missingScope` and `problem` may be exposed. */
export interface Grant {
  flow: "authorization_code" | "client_credentials";
  authority: Authority;
  client: GrantClient;
  /** Unset after the authorization server has permanently rejected them; `problem` then contains the reason. */
  tokens?: GrantTokens;
  problem?: string;
  scope?: string;
  /** True if a member specified `scope`, in which case no scope challenge extends it. */
  scopeIsFixed?: boolean;
  /** Scopes from an `insufficient_scope` error. Unless `scopeIsFixed`, the next sign-in also requests them. */
  missingScope?: string;
}

export interface StoredGrant {
  /** Never reused, even after a delete. */
  version: string;
  grant: Grant;
}

/** The initiator and target of a sign-in. The OAuth callback has no API key, so it is identified by these fields. */
export interface SignInOwner {
  agent: string;
  connectionId: string;
  member: string;
}

/** A sign-in whose OAuth callback has not been received yet. */
export interface PendingSignIn extends SignInOwner {
  authority: Authority;
  client: GrantClient;
  scope?: string;
  scopeIsFixed?: boolean;
  redirectUri: string;
  codeVerifier: string;
}

export interface GrantStore {
  read(connectionId: string): Promise<StoredGrant | undefined>;
  /** Stores `grant`, overwriting any existing one. */
  put(connectionId: string, grant: Grant): Promise<void>;
  /** Compare-and-set on `version`. Returns false if the grant was deleted or replaced concurrently. */
  replace(connectionId: string, version: string, grant: Grant): Promise<boolean>;
  /** Deletes the grant and invalidates the connection's pending sign-ins. */
  delete(connectionId: string): Promise<void>;
  /** Runs `operation` under a cross-process lock on `connectionId`. Rejects if acquiring the lock times out. */
  withLock<T>(connectionId: string, operation: () => Promise<T>): Promise<T>;
  saveSignIn(state: string, signIn: PendingSignIn, ttlMs: number): Promise<void>;
  /** Returns the pending sign-in for `state` at most once, and only before it expires. */
  takeSignIn(state: string): Promise<PendingSignIn | undefined>;
  /** Like `put`, but false if the connection's grant was deleted since this sign-in began. */
  completeSignIn(state: string, connectionId: string, grant: Grant): Promise<boolean>;
}
