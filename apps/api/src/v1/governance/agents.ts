import { randomBytes } from "node:crypto";
import { type AgentView, type Config, getTimestamp, Limits, type NewAgent, ROUTES } from "@errand/protocol";
import { createFieldError, ProblemError } from "@errand/runs";
import { type Caller, isAdmin, type SavedAgent } from "@errand/store";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import { type AgentAccess, findAgent, getAgentRole, updateSavedAgent } from "./access.ts";

const CONFIG_CURSOR_PATTERN = /^config\.(\d{1,6})$/;
const MAX_AUDITED_INSTRUCTIONS_LENGTH = 500;

export function createAgentEndpoints({ config, accounts }: ApiContext): Endpoint[] {
  const { savedAgents, configAgents } = accounts;
  const createSavedAgentView = (agent: SavedAgent, caller: Caller) =>
    createAgentView({ origin: "api", agent, role: getAgentRole(agent, caller) ?? "interact" }, config);

  /** A non-admin cannot raise a limit above both the config file's value and the agent's current one. */
  function validateLimits(
    caller: Caller,
    requestedLimits: Partial<Limits> = {},
    currentLimits: Partial<Limits> = {},
  ): void {
    if (isAdmin(caller)) return;
    for (const name of Limits.keyof().options) {
      const maxValue = Math.max(config.limits[name], currentLimits[name] ?? 0);
      if ((requestedLimits[name] ?? 0) > maxValue)
        throw createFieldError(`limits.${name}`, `only an admin may set it above ${maxValue}`);
    }
  }

  async function createInitialMembers(caller: Caller, { members }: NewAgent): Promise<SavedAgent["members"]> {
    const keys = await Promise.all(members.map(({ key }) => accounts.keys.read(key)));
    const invalidIndex = keys.findIndex((key) => !key || key.revoked_at);
    if (invalidIndex !== -1) throw createFieldError(`members.${invalidIndex}.key`, "is unknown or revoked");
    const rolesByKey = new Map(members.map(({ key, role }) => [key, role]));
    if (rolesByKey.size < members.length) throw createFieldError("members", "contains a duplicate key");
    if (await accounts.keys.read(caller.id)) rolesByKey.set(caller.id, "full");
    return Array.from(rolesByKey, ([key, role]) => ({ key, role, added_at: getTimestamp() }));
  }

  return [
    defineEndpoint(ROUTES.createAgent, async ({ caller, body }) => {
      // An id gives access to the runs made under it, which may be those of a former config agent.
      if (body.id && !isAdmin(caller)) throw createFieldError("id", "may be chosen only by an admin");
      const id = body.id ?? `agt_${randomBytes(12).toString("hex")}`;
      if (configAgents.has(id)) throw new ProblemError("conflict", `The id ${id} is taken by the config file.`);
      validateLimits(caller, body.limits);
      const { name, instructions = null, model = null, limits = {} } = body;
      const members = await createInitialMembers(caller, body);
      const createdAt = getTimestamp();
      const agent = {
        id,
        name,
        instructions,
        model,
        limits,
        members,
        connections: [],
        created_at: createdAt,
        updated_at: createdAt,
      };
      await savedAgents.create(caller, agent);
      return createSavedAgentView(agent, caller);
    }),

    defineEndpoint(ROUTES.listAgents, async ({ caller, query }) => {
      const isAdminCaller = isAdmin(caller);
      const configOffset = CONFIG_CURSOR_PATTERN.exec(query.cursor ?? "")?.[1];
      const savedPage = configOffset ? undefined : await savedAgents.list(query, isAdminCaller ? undefined : caller.id);
      const data = (savedPage?.data ?? [])
        .filter(({ id }) => !configAgents.has(id))
        .map((agent) => createSavedAgentView(agent, caller));
      if (savedPage?.next_cursor) return { data, next_cursor: savedPage.next_cursor };

      const visibleConfigAgents = [...configAgents.values()].filter(
        ({ id }) => isAdminCaller || caller.agents.includes(id),
      );
      const startIndex = Number(configOffset ?? 0);
      const endIndex = startIndex + query.limit - data.length;
      const role = isAdminCaller ? "full" : "interact";
      data.push(
        ...visibleConfigAgents
          .slice(startIndex, endIndex)
          .map((agent) => createAgentView({ origin: "config", agent, role }, config)),
      );
      return { data, next_cursor: endIndex < visibleConfigAgents.length ? `config.${endIndex}` : null };
    }),

    defineEndpoint(ROUTES.getAgent, async ({ caller, params }) =>
      createAgentView(await findAgent(accounts, caller, params.id, "interact"), config),
    ),

    defineEndpoint(ROUTES.updateAgent, async ({ caller, params: { id }, body }) => {
      const updatedAgent = await updateSavedAgent(accounts, { caller, id, requiredRole: "edit" }, (agent) => {
        validateLimits(caller, body.limits, agent.limits);
        Object.assign(agent, body);
        const instructions = body.instructions?.slice(0, MAX_AUDITED_INSTRUCTIONS_LENGTH) ?? body.instructions;
        return { action: "agent.changed", target: id, detail: { ...body, instructions } };
      });
      return createSavedAgentView(updatedAgent, caller);
    }),

    defineEndpoint(ROUTES.deleteAgent, async ({ caller, params: { id } }) => {
      await updateSavedAgent(accounts, { caller, id, requiredRole: "full" }, ({ name }) => ({
        action: "agent.deleted",
        target: id,
        detail: { name },
      }));
    }),
  ];
}

function createAgentView({ origin, agent, role }: AgentAccess, config: Config): AgentView {
  const agentSettings = origin === "api" ? agent : config.agents[agent.id];
  return {
    id: agent.id,
    name: origin === "api" ? agent.name : agent.id,
    origin,
    instructions: agent.instructions ?? null,
    model: agent.model ?? config.model.default,
    limits: { ...config.limits, ...agent.limits },
    own: { model: agentSettings?.model ?? null, limits: agentSettings?.limits ?? {} },
    role,
    servers: agent.connections.map(({ name }) => name),
    created_at: origin === "api" ? agent.created_at : null,
    updated_at: origin === "api" ? agent.updated_at : null,
  };
}
