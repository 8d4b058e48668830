import { randomBytes } from "node:crypto";
import type {
  Authority,
  Connection,
  Grant,
  GrantStore,
  OAuthClient,
  PendingSignIn,
  SignInOwner,
} from "@errand/protocol";
import {
  computeScopeUnion,
  type FetchLike,
  startAuthorization,
  validateAuthorizationResponseIssuer,
} from "@modelcontextprotocol/client";
import { isHttpUrl } from "./bounded-fetch.ts";
import { obtainClient, selectPreregisteredClient } from "./client-identity.ts";
import type { ClientUrls } from "./client-metadata.ts";
import { discoverAuthority, getServerMetadata } from "./discover.ts";
import { formatErrorWithCause, SignInError, sanitizeText } from "./errors.ts";
import { redeemClientCredentials, redeemCode } from "./token-endpoint.ts";

const SIGN_IN_TTL_MS = 10 * 60_000;

interface SignInOptions {
  connection: Pick<Connection, "id" | "agent" | "server">;
  grants: GrantStore;
  /** Used for every request, so it must have the address guard. */
  fetch: FetchLike;
  /** Default: the pre-registered client of the connection's last sign-in, if it had one. */
  client?: OAuthClient;
  /** Space-separated, and never extended by a step-up. Default: the scope that the server requests. */
  scope?: string;
}

/** Returns the authorization URL for the member's browser. The current grant stays valid until the callback. */
export async function beginSignIn(
  options: SignInOptions & ClientUrls & { member: string },
): Promise<{ authorizationUrl: string; expiresAt: Date }> {
  const { connection, grants, member, redirectUri } = options;
  const plan = await planSignIn(options);
  const { authority, scopeIsFixed } = plan;
  const scope = addOfflineAccess(plan.scope, authority);
  const client = plan.client ?? (await obtainClient({ ...options, authority, scope }));
  const state = randomBytes(32).toString("base64url");
  const { authorizationUrl, codeVerifier } = await startAuthorization(authority.issuer, {
    metadata: getServerMetadata(authority),
    clientInformation: client,
    redirectUrl: redirectUri,
    resource: authority.resource,
    scope,
    state,
  }).catch((error) => {
    throw new SignInError("invalid_server", sanitizeText(formatErrorWithCause(error)));
  });
  // The dashboard navigates to this URL, so any other scheme could execute code on the member's machine.
  if (!isHttpUrl(authorizationUrl)) {
    throw new SignInError("invalid_server", "The server's authorization endpoint is not an http or https URL");
  }
  const owner = { agent: connection.agent, connectionId: connection.id, member };
  const pendingSignIn = { ...owner, authority, client, scope, scopeIsFixed, redirectUri, codeVerifier };
  await grants.saveSignIn(state, pendingSignIn, SIGN_IN_TTL_MS);
  return { authorizationUrl: authorizationUrl.href, expiresAt: new Date(Date.now() + SIGN_IN_TTL_MS) };
}

/** Redeems the code in the callback's `params`, stores the grant and returns its owner. */
export async function finishSignIn(options: {
  params: URLSearchParams;
  grants: GrantStore;
  fetch: FetchLike;
  /** Runs before the code is redeemed. Throw if the member may no longer connect this. */
  verify?(owner: SignInOwner): Promise<void>;
}): Promise<SignInOwner> {
  const { params, grants, fetch } = options;
  const state = params.get("state") ?? "";
  const signIn = await grants.takeSignIn(state);
  if (!signIn) throw new SignInError("expired", "This sign-in has expired or was already used. Start it again.");
  const owner = { agent: signIn.agent, connectionId: signIn.connectionId, member: signIn.member };
  try {
    const { code, iss } = parseCallback(params, signIn);
    await options.verify?.(owner);
    const grant = await redeemCode(signIn, code, iss, fetch);
    if (!(await grants.completeSignIn(state, owner.connectionId, grant))) {
      throw new SignInError("expired", "The connection was disconnected during this sign-in");
    }
    return owner;
  } catch (error) {
    if (error instanceof SignInError) error.owner = owner;
    throw error;
  }
}

/** Signs in with the client credentials grant, without a browser. Nothing is stored unless a token is issued. */
export async function signInWithClientCredentials(options: SignInOptions): Promise<void> {
  const { client, ...plan } = await planSignIn(options);
  if (!client?.client_secret && !client?.private_key) {
    throw new SignInError("denied", "Client credentials need a client_id with a client_secret or a private_key");
  }
  const grant = await redeemClientCredentials({ flow: "client_credentials", ...plan, client }, options.fetch);
  await options.grants.put(options.connection.id, grant);
}

async function planSignIn({ connection, grants, fetch, client, scope }: SignInOptions) {
  const { authority, scope: discoveredScope } = await discoverAuthority(connection.server, fetch);
  const previousGrant = await readPreviousGrant(grants, connection.id);
  return {
    authority,
    client: selectPreregisteredClient(authority, client, previousGrant?.client),
    scope: scope || computeScopeUnion(discoveredScope, getPreviousScope(previousGrant, authority)),
    scopeIsFixed: Boolean(scope),
  };
}

async function readPreviousGrant(grants: GrantStore, connectionId: string): Promise<Grant | undefined> {
  try {
    return (await grants.read(connectionId))?.grant;
  } catch (error) {
    // Signing in again is how a connection recovers from a change of the secret key.
    if ((error as Error).name === "DecryptionError") return undefined;
    throw error;
  }
}

/** A step-up also requests the previous scopes, or the new grant would lose them. */
function getPreviousScope(previousGrant: Grant | undefined, authority: Authority): string | undefined {
  if (previousGrant?.authority.issuer !== authority.issuer) return undefined;
  return computeScopeUnion(previousGrant.scope, previousGrant.missingScope);
}

/**
 * A server that supports `offline_access` needs it to issue a refresh token. Alone, it would replace the default
 * scopes.
 */
function addOfflineAccess(scope: string | undefined, authority: Authority): string | undefined {
  const isSupported = getServerMetadata(authority)?.scopes_supported?.includes("offline_access");
  return scope && isSupported ? computeScopeUnion(scope, "offline_access") : scope;
}

function parseCallback(params: URLSearchParams, { authority }: PendingSignIn) {
  const iss = params.get("iss") ?? undefined;
  const metadata = getServerMetadata(authority);
  try {
    // Validated first, because even the error text of a response from another issuer must not be shown.
    validateAuthorizationResponseIssuer({
      iss,
      expectedIssuer: metadata?.issuer,
      issParameterSupported: metadata?.authorization_response_iss_parameter_supported === true,
    });
  } catch {
    throw new SignInError("invalid_server", `The callback's \`iss\` does not match ${sanitizeText(authority.issuer)}`);
  }
  const error = params.get("error");
  if (error) {
    const reason = [error, params.get("error_description")].filter(Boolean).join(": ");
    throw new SignInError("denied", `The sign-in was refused (${sanitizeText(reason)})`);
  }
  const code = params.get("code");
  if (!code) throw new SignInError("invalid_server", "The authorization server sent neither a code nor an error");
  return { code, iss };
}
