import { type Agent, hasRole, type Role, truncateEnd } from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import {
  type AccountStore,
  type AgentEdit,
  type Caller,
  createAgentNotFoundError,
  isAdmin,
  type SavedAgent,
  type SavedConnection,
} from "@errand/store";

/** A caller, or the key that initiated a request without credentials, such as an OAuth callback. */
export type Principal = Pick<Caller, "id" | "name" | "scopes">;

export type AgentAccess =
  { origin: "config"; agent: Agent; role: Role } | { origin: "api"; agent: SavedAgent; role: Role };

export function getAgentRole(agent: SavedAgent, caller: Principal): Role | undefined {
  return isAdmin(caller) ? "full" : agent.members.find(({ key }) => key === caller.id)?.role;
}

/** Throws `not_found` for a non-member, so that the agent's existence is not disclosed. */
export function requireRole(agentId: string, actualRole: Role | null | undefined, requiredRole: Role): Role {
  if (!actualRole) throw createAgentNotFoundError(agentId);
  if (hasRole(actualRole, requiredRole)) return actualRole;
  const acceptedRoles = requiredRole === "edit" ? "edit or full" : requiredRole;
  throw new ProblemError(
    "forbidden",
    `This operation requires the role ${acceptedRoles} in the agent ${agentId}; this key has ${actualRole}.`,
  );
}

export async function findAgent(
  accounts: AccountStore,
  caller: Caller,
  id: string,
  requiredRole: Role,
): Promise<AgentAccess> {
  const configAgent = accounts.configAgents.get(id);
  if (configAgent) {
    return {
      origin: "config",
      agent: configAgent,
      role: requireRole(id, await accounts.getRole(caller, id), requiredRole),
    };
  }
  const agent = await accounts.savedAgents.read(id);
  if (!agent) throw createAgentNotFoundError(id);
  return { origin: "api", agent, role: requireRole(id, getAgentRole(agent, caller), requiredRole) };
}

/** An early check before slow operations. `updateSavedAgent` repeats it when the update is applied. */
export async function findEditableAgent(
  accounts: AccountStore,
  caller: Caller,
  id: string,
  requiredRole: Role,
): Promise<SavedAgent> {
  const access = await findAgent(accounts, caller, id, requiredRole);
  if (access.origin === "api") return access.agent;
  throw new ProblemError("read_only_agent", `The agent ${id} comes from the config file. Change it there.`);
}

/** Checks the role on the record version being replaced, so a concurrently removed member cannot update it. */
export async function updateSavedAgent(
  accounts: AccountStore,
  access: { caller: Caller; id: string; requiredRole: Role },
  edit: (agent: SavedAgent) => AgentEdit | undefined,
): Promise<SavedAgent> {
  const { caller, id, requiredRole } = access;
  if (accounts.configAgents.has(id)) return findEditableAgent(accounts, caller, id, requiredRole);
  return accounts.savedAgents.change(caller, id, (agent) => {
    requireRole(id, getAgentRole(agent, caller), requiredRole);
    return edit(agent);
  });
}

export function requireConnectionByName<Item extends { name: string }>(
  agent: { connections: Item[] },
  name: string,
): Item {
  const connection = agent.connections.find((candidate) => candidate.name === name);
  if (connection) return connection;
  throw new ProblemError("not_found", `The agent has no connection ${JSON.stringify(truncateEnd(name, 100))}.`);
}

/** Looks up by `id`, because another connection may have taken the name since it was read. */
export function requireConnectionById(agent: SavedAgent, id: string): SavedConnection {
  const connection = agent.connections.find((candidate) => candidate.id === id);
  if (connection) return connection;
  throw new ProblemError("conflict", `Connection ${id} was removed or moved by a concurrent request.`);
}
