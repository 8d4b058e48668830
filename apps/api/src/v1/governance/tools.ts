import { applyPreset, correctToolSettings } from "@errand/mcp";
import {
  type Connection,
  type Inspection,
  ROUTES,
  resolveToolPolicy,
  type ServerConfig,
  type ToolSettings,
  type ToolView,
  truncateEnd,
} from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import { createAgentNotFoundError, type SavedAgent, type SavedConnection } from "@errand/store";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import {
  findAgent,
  findEditableAgent,
  requireConnectionById,
  requireConnectionByName,
  updateSavedAgent,
} from "./access.ts";
import { createConnectionView } from "./connection-view.ts";
import { requirePolicyAccess } from "./ownership.ts";

type ListedTool = Inspection["tools"][number];

export function createToolEndpoints({ store, accounts }: ApiContext): Endpoint[] {
  async function readCurrentConnection({ id, name }: { id: string; name: string }): Promise<Connection> {
    const agent = await accounts.getAgent(id);
    if (!agent) throw createAgentNotFoundError(id);
    return requireConnectionByName(agent, name);
  }

  /** A worker opens the connection, as it does for a run, because the API spawns no child process. */
  async function inspectConnection(connection: Connection): Promise<Inspection> {
    const inspection = await store.inspectConnection(connection.agent, connection.name);
    if (!inspection) {
      throw new ProblemError(
        "no_worker",
        `No worker responded to the inspection of ${connection.name}. Start \`errand worker\`.`,
        {
          retryAfterS: 5,
        },
      );
    }
    await accounts.recordStatus(connection, inspection);
    if (inspection.status === "connected") await accounts.recordTools(connection, inspection.tools);
    return inspection;
  }

  async function listTools(connection: Connection): Promise<ListedTool[]> {
    const { status, error, tools } = connection.blockedReason
      ? { status: "blocked", error: connection.blockedReason, tools: [] }
      : await inspectConnection(connection);
    if (status === "connected") return tools;
    throw new ProblemError("connection_unavailable", `The tools of ${connection.name} cannot be listed. ${error}`);
  }

  /** Rejects an unknown `name`. Otherwise a misspelling would silently leave the intended tool enabled. */
  async function findTool(connection: Connection, name: string): Promise<ListedTool> {
    const findByName = (tools: ListedTool[]) => tools.find((tool) => tool.name === name);
    const lastListedTool = findByName(await accounts.readLastTools(connection));
    if (lastListedTool) return lastListedTool;
    // A tool with settings was listed before, and they must be changeable while its server is unavailable.
    if (Object.hasOwn(connection.server.tools ?? {}, name)) return { name, description: "", tokens: 0, kind: "write" };
    const tool = findByName(await listTools(connection));
    if (tool) return tool;
    throw new ProblemError("not_found", `${connection.name} has no tool ${JSON.stringify(truncateEnd(name, 200))}.`);
  }

  return [
    defineEndpoint(ROUTES.testConnection, async ({ caller, params }) => {
      const access = await findAgent(accounts, caller, params.id, "edit");
      const connection = await readCurrentConnection(params);
      if (!connection.blockedReason) await inspectConnection(connection);
      const view = await createConnectionView(accounts, access, params.name);
      // The view's status reports every blocking reason except credentials that cannot be decrypted.
      const hasDecryptionError =
        connection.blockedReason && !["blocked", "disabled", "needs_sign_in"].includes(view.status);
      if (hasDecryptionError) throw new ProblemError("secret_key_missing", `${connection.blockedReason}`);
      return view;
    }),

    defineEndpoint(ROUTES.listTools, async ({ caller, params }) => {
      await findAgent(accounts, caller, params.id, "edit");
      const connection = await readCurrentConnection(params);
      const { server } = applyPreset(connection.server);
      const tools = await listTools(connection);
      const toolNames = tools.map(({ name }) => name);
      const { config } = correctToolSettings(connection.name, server, toolNames);
      return { data: tools.map((tool) => createToolView(config, tool)), next_cursor: null };
    }),

    defineEndpoint(ROUTES.updateTool, async ({ caller, params, body }) => {
      const { id, name } = params;
      const requireAccess = (agent: SavedAgent, saved: SavedConnection) =>
        requirePolicyAccess(caller, agent, saved, {
          settings: new Map(saved.tools).get(params.tool) ?? {},
          change: body,
        });
      const previousAgent = await findEditableAgent(accounts, caller, id, "edit");
      requireAccess(previousAgent, requireConnectionByName(previousAgent, name));
      const connection = await readCurrentConnection(params);
      const tool = await findTool(connection, params.tool);
      const updatedAgent = await updateSavedAgent(accounts, { caller, id, requiredRole: "edit" }, (agent) => {
        const saved = requireConnectionById(agent, connection.id);
        requireAccess(agent, saved);
        const tools = new Map(saved.tools);
        const definedSettings = Object.entries({ ...tools.get(tool.name), ...body }).filter(
          ([, value]) => value !== null,
        );
        if (definedSettings.length > 0) tools.set(tool.name, Object.fromEntries(definedSettings) as ToolSettings);
        else tools.delete(tool.name);
        saved.tools = [...tools];
        return { action: "tool.changed", target: name, detail: { tool: tool.name, ...body } };
      });
      const { approval, tools } = requireConnectionById(updatedAgent, connection.id);
      return createToolView({ approval, tools: Object.fromEntries(tools) }, tool);
    }),
  ];
}

function createToolView(server: ServerConfig, { name, description, tokens, kind, repeatable }: ListedTool): ToolView {
  return { name, description, tokens, ...resolveToolPolicy(server, { name, readOnly: kind === "read", repeatable }) };
}
