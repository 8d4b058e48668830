import {
  type Agent,
  type Config,
  type Connection,
  findPolicyViolation,
  type ServerConfig,
  type Settings,
} from "@errand/protocol";
import { DecryptionError } from "./cipher.ts";
import type { CredentialVault } from "./credentials.ts";
import { DomainError } from "./domain-error.ts";
import { type SavedAgent, type SavedConnection, usesGrant } from "./saved-agent.ts";

interface ResolutionContext {
  config: Config;
  settings: Settings;
  vault: CredentialVault;
}

/** Resolves a saved agent for a run: applies defaults and the policy, and decrypts credentials. */
export function resolveAgent(saved: SavedAgent, context: ResolutionContext): Agent {
  const { config } = context;
  return {
    id: saved.id,
    origin: "api",
    instructions: saved.instructions ?? undefined,
    model: saved.model ?? config.model.default,
    limits: { ...config.limits, ...saved.limits },
    connections: saved.connections.map((connection) => resolveConnection(saved.id, connection, context)),
  };
}

function resolveConnection(agent: string, saved: SavedConnection, { settings, vault }: ResolutionContext): Connection {
  const { id, name, revision, source, transport, approval, shared, timeout_s } = saved;
  const server: ServerConfig = {
    ...("url" in source ? { url: source.url } : { preset: source.preset }),
    transport,
    approval,
    shared,
    timeout_s,
    tools: Object.fromEntries(saved.tools),
  };
  const connection: Connection = { id, agent, name, origin: "api", revision, server, oauth: usesGrant(saved) };
  const blockedReason = findBlockedStatus(saved, settings)?.reason;
  if (blockedReason) return { ...connection, blockedReason };
  try {
    const { headers, env } = vault.decrypt(saved);
    return { ...connection, server: { ...server, headers, env } };
  } catch (error) {
    if (error instanceof DecryptionError || error instanceof DomainError)
      return { ...connection, blockedReason: error.message };
    throw error;
  }
}

/** The reason, if any, that a connection is unusable regardless of its server's state. */
export function findBlockedStatus(
  saved: SavedConnection,
  settings: Settings,
): { status: "blocked" | "disabled" | "needs_sign_in"; reason: string } | undefined {
  const violation = findPolicyViolation(settings, saved.source);
  if (violation) return { status: "blocked", reason: violation };
  if (!saved.enabled) return { status: "disabled", reason: "The connection is disabled." };
  if (saved.owner) return undefined;
  const hint = saved.auth === "oauth" ? "sign in" : "reconnect it";
  return { status: "needs_sign_in", reason: `No member of the agent has authenticated the connection: ${hint}.` };
}
