import { type Preset, signInWithClientCredentials } from "@errand/mcp";
import { createHttp } from "@errand/net";
import type { ConnectionAuth, GrantStore } from "@errand/protocol";
import { createFieldError } from "@errand/runs";
import type { Credentials, SavedConnection } from "@errand/store";
import type { ApiContext } from "../../endpoint.ts";
import type { Principal } from "./access.ts";
import type { Destination } from "./destination.ts";
import { resetPolicyBeforeGrant } from "./ownership.ts";

type Authentication = Pick<SavedConnection, "auth" | "credentials" | "owner">;

export interface AuthenticationRequest {
  member: Principal;
  agent: string;
  connectionId: string;
  destination: Destination;
  auth: ConnectionAuth | undefined;
}

/** Sign-ins are rare, so each uses its own HTTP client and closes its sockets afterwards. */
export async function withGuardedFetch<Result>(
  { config }: ApiContext,
  operation: (fetch: ReturnType<typeof createHttp>["fetch"]) => Promise<Result>,
): Promise<Result> {
  const http = createHttp({ guard: config.network });
  try {
    return await operation(http.fetch);
  } finally {
    await http.close();
  }
}

/**
 * Validates and encrypts `request.auth`, and passes the result to `saveAuthentication`. Client credentials are
 * exchanged for a token first, so invalid ones are not saved.
 */
export async function authenticateConnection<Saved>(
  context: ApiContext,
  request: AuthenticationRequest,
  saveAuthentication: (authentication: Authentication) => Promise<Saved>,
): Promise<Saved> {
  const { vault, grants } = context.accounts;
  const { member, agent, connectionId: id, destination } = request;
  const { preset, url } = destination;
  const auth = request.auth ?? { type: preset ? "oauth" : "none" };
  if (preset && !supportsAuth(preset, auth))
    throw createFieldError("auth", `is not supported by ${preset.name}. ${describeSupportedAuth(preset)}`);

  const credentials = toCredentials(auth, preset);
  const authentication = {
    auth: auth.type,
    credentials: credentials && vault.encrypt(id, credentials),
    owner: auth.type === "oauth" ? null : member.id,
  };
  if (auth.type !== "client_credentials") return saveAuthentication(authentication);

  return grants.withLock(id, async () => {
    const connection = { id, agent, server: { url } };
    const { client, scope } = credentials ?? {};
    const put: GrantStore["put"] = async (connectionId, grant) => {
      await resetPolicyBeforeGrant(context.accounts, member, request);
      await grants.put(connectionId, grant);
    };
    await withGuardedFetch(context, (fetch) =>
      signInWithClientCredentials({ connection, grants: { ...grants, put }, fetch, client, scope }),
    );
    return deleteGrantOnFailure(context, id, saveAuthentication(authentication));
  });
}

/** Deletes the grant if its owner could not be saved, so that it is never used under the previous owner. */
export async function deleteGrantOnFailure<Saved>(
  { accounts }: ApiContext,
  connectionId: string,
  pendingSave: Promise<Saved>,
) {
  try {
    return await pendingSave;
  } catch (error) {
    await accounts.grants.delete(connectionId);
    throw error;
  }
}

function supportsAuth({ auth: authTypes, selfHosted }: Preset, auth: ConnectionAuth): boolean {
  switch (auth.type) {
    case "token":
      return authTypes.includes("token");
    case "headers":
      return authTypes.includes("token") && !selfHosted;
    case "oauth":
      return authTypes.includes("oauth") || (authTypes.includes("oauth_client") && auth.client_id !== undefined);
    default:
      return false;
  }
}

function describeSupportedAuth({ auth, requires }: Preset): string {
  const authTypes = auth.map((authType) => (authType === "oauth_client" ? "oauth with a client_id" : authType));
  return `It accepts the type ${authTypes.join(" or ")}. ${requires}`;
}

function toCredentials(auth: ConnectionAuth, preset: Preset | undefined): Credentials | undefined {
  switch (auth.type) {
    case "none":
      return undefined;
    case "token":
      return preset?.createTokenSettings?.(auth.token) ?? { headers: { Authorization: `Bearer ${auth.token}` } };
    case "headers":
      return { headers: auth.headers };
    default: {
      const { type, scope, client_id, ...client } = auth;
      return { scope, client: client_id === undefined ? undefined : { client_id, ...client } };
    }
  }
}
