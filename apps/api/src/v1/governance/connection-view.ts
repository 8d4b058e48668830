import { applyPreset, findPreset } from "@errand/mcp";
import { type Connection, type ConnectionView, hasRole, type Role } from "@errand/protocol";
import { type AccountStore, DecryptionError, findBlockedStatus, type SavedConnection, usesGrant } from "@errand/store";
import { type AgentAccess, requireConnectionByName } from "./access.ts";

const UNTESTED_STATUS = { status: "untested", error: null, checked_at: null } as const;

/** Copies an allowlist of fields, so that no secret is included. */
export async function createConnectionView(
  accounts: AccountStore,
  access: AgentAccess,
  name: string,
): Promise<ConnectionView> {
  const view =
    access.origin === "config"
      ? await createConfigConnectionView(accounts, requireConnectionByName(access.agent, name))
      : await createSavedConnectionView(accounts, access.agent.id, requireConnectionByName(access.agent, name));
  return redactForRole(view, access.role);
}

async function createSavedConnectionView(
  accounts: AccountStore,
  agent: string,
  saved: SavedConnection,
): Promise<ConnectionView> {
  const [settings, lastStatus = UNTESTED_STATUS] = await Promise.all([
    accounts.settings.read(),
    accounts.readLastStatus(saved),
  ]);
  const { source } = saved;
  const blockedStatus = findBlockedStatus(saved, settings);
  // The last sign-in's error is more specific than the generic `needs_sign_in` reason.
  const error =
    blockedStatus && !(blockedStatus.status === "needs_sign_in" && lastStatus.error)
      ? blockedStatus.reason
      : lastStatus.error;
  return {
    name: saved.name,
    display_name: saved.display_name,
    agent,
    origin: "api",
    preset: "preset" in source ? source.preset : null,
    url: "url" in source ? source.url : (findPreset(source.preset)?.server.url ?? null),
    auth: saved.auth,
    owner: saved.owner,
    enabled: saved.enabled,
    shared: saved.shared ?? ("preset" in source && findPreset(source.preset)?.server.shared === true),
    timeout_s: saved.timeout_s ?? null,
    approval: saved.approval ?? null,
    status: blockedStatus?.status ?? lastStatus.status,
    error,
    missing_scope: usesGrant(saved) ? await readMissingScope(accounts, saved) : null,
    checked_at: lastStatus.checked_at,
    created_at: saved.created_at,
  };
}

/** A connection whose grant cannot be decrypted must still be listed, or nobody could reconnect it. */
async function readMissingScope(
  { grants, hasSecretKey }: AccountStore,
  { id }: SavedConnection,
): Promise<string | null> {
  if (!hasSecretKey) return null;
  try {
    return (await grants.read(id))?.grant.missingScope ?? null;
  } catch (error) {
    if (error instanceof DecryptionError) return null;
    throw error;
  }
}

async function createConfigConnectionView(accounts: AccountStore, connection: Connection): Promise<ConnectionView> {
  const { server, preset } = applyPreset(connection.server);
  return {
    name: connection.name,
    display_name: preset?.name ?? connection.name,
    agent: connection.agent,
    origin: "config",
    preset: preset?.id ?? null,
    // Only the origin: the rest of the URL may contain values of environment variables.
    url: server.url ? new URL(server.url).origin : null,
    auth: server.headers ? "headers" : preset?.selfHosted ? "token" : "none",
    owner: null,
    enabled: true,
    shared: server.shared ?? false,
    timeout_s: server.timeout_s ?? null,
    approval: server.approval ?? null,
    ...((await accounts.readLastStatus(connection)) ?? UNTESTED_STATUS),
    missing_scope: null,
    created_at: null,
  };
}

/** For the role `interact`, reduces `url` to its origin and removes `error`. */
function redactForRole(view: ConnectionView, role: Role): ConnectionView {
  return hasRole(role, "edit") ? view : { ...view, url: view.url && new URL(view.url).origin, error: null };
}
