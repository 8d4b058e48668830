import { randomUUID } from "node:crypto";
import { getTimestamp, ROUTES } from "@errand/protocol";
import { createFieldError, ProblemError } from "@errand/runs";
import type { SavedAgent, SavedConnection } from "@errand/store";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import {
  findAgent,
  findEditableAgent,
  requireConnectionById,
  requireConnectionByName,
  updateSavedAgent,
} from "./access.ts";
import { authenticateConnection } from "./authentication.ts";
import { createConnectionView } from "./connection-view.ts";
import { redactSource, requireUniqueService, resolveDestination, validateDestination } from "./destination.ts";
import { requirePolicyAccess, transferPolicy } from "./ownership.ts";

const MAX_CONNECTIONS = 50;
const MAX_BASE_NAME_LENGTH = 36;

const createConnectionId = () => `con_${randomUUID()}`;

export function createConnectionEndpoints(context: ApiContext): Endpoint[] {
  const { accounts } = context;
  const createUpdatedView = (agent: SavedAgent, name: string) =>
    createConnectionView(accounts, { origin: "api", agent, role: "edit" }, name);

  return [
    defineEndpoint(ROUTES.listConnections, async ({ caller, params }) => {
      const access = await findAgent(accounts, caller, params.id, "interact");
      const views = await Promise.all(
        access.agent.connections.map(({ name }) => createConnectionView(accounts, access, name)),
      );
      return { data: views.reverse(), next_cursor: null };
    }),

    defineEndpoint(ROUTES.getConnection, async ({ caller, params }) =>
      createConnectionView(accounts, await findAgent(accounts, caller, params.id, "interact"), params.name),
    ),

    defineEndpoint(ROUTES.addConnection, async ({ caller, params: { id }, body }) => {
      const previousAgent = await findEditableAgent(accounts, caller, id, "edit");
      const destination = resolveDestination(body);
      const { source, service, preset } = destination;
      if (preset && body.transport) throw createFieldError("transport", "is valid with url, not with preset");
      await validateDestination(context, destination);
      requireUniqueService(previousAgent, service);

      const display_name = body.display_name ?? destination.label;
      const connectionId = createConnectionId();
      const request = { member: caller, agent: id, connectionId, destination, auth: body.auth };
      const updatedAgent = await authenticateConnection(context, request, (authentication) =>
        updateSavedAgent(accounts, { caller, id, requiredRole: "edit" }, (agent) => {
          requireUniqueService(agent, service);
          const name = body.name ?? generateUniqueName(agent, preset ? service : display_name);
          validateNewConnection(agent, name);
          agent.connections.push({
            id: connectionId,
            name,
            display_name,
            source,
            service,
            transport: body.transport,
            ...authentication,
            revision: 1,
            enabled: true,
            tools: [],
            created_at: getTimestamp(),
          });
          return {
            action: "connection.added",
            target: name,
            detail: { ...redactSource(source), auth: authentication.auth },
          };
        }),
      );
      return createUpdatedView(updatedAgent, requireConnectionById(updatedAgent, connectionId).name);
    }),

    defineEndpoint(ROUTES.reconnectConnection, async ({ caller, params: { id, name }, body }) => {
      const previousAgent = await findEditableAgent(accounts, caller, id, "edit");
      const previousConnection = requireConnectionByName(previousAgent, name);
      if (body.url && "preset" in previousConnection.source)
        throw createFieldError("url", "of a preset cannot be changed");
      const destination = resolveDestination(body.url ? { url: body.url } : previousConnection.source);
      const { source, service } = destination;
      await validateDestination(context, destination);
      requireUniqueService(previousAgent, service, previousConnection.id);

      // A new id invalidates the old URL's grant, sessions and tool permissions.
      const isUrlChanged = "url" in previousConnection.source && destination.url !== previousConnection.source.url;
      const connectionId = isUrlChanged ? createConnectionId() : previousConnection.id;
      const resetFields: Partial<SavedConnection> = isUrlChanged
        ? { id: connectionId, approval: undefined, shared: undefined, tools: [] }
        : {};
      const request = { member: caller, agent: id, connectionId, destination, auth: body.auth };
      const updatedAgent = await authenticateConnection(context, request, (authentication) =>
        updateSavedAgent(accounts, { caller, id, requiredRole: "edit" }, (agent) => {
          const connection = requireConnectionById(agent, previousConnection.id);
          requireUniqueService(agent, service, previousConnection.id);
          transferPolicy(connection, caller.id);
          Object.assign(connection, authentication, resetFields, {
            source,
            service,
            revision: connection.revision + 1,
          });
          return {
            action: "connection.authenticated",
            target: name,
            detail: { ...redactSource(source), auth: authentication.auth },
            // A client credentials sign-in has already overwritten the old grant.
            signOut: authentication.auth === "client_credentials" ? [] : [previousConnection.id],
          };
        }),
      );
      return createUpdatedView(updatedAgent, name);
    }),

    defineEndpoint(ROUTES.updateConnection, async ({ caller, params: { id, name }, body }) => {
      const updatedAgent = await updateSavedAgent(accounts, { caller, id, requiredRole: "edit" }, (agent) => {
        const connection = requireConnectionByName(agent, name);
        const change = { approval: body.approval, shared: body.shared };
        requirePolicyAccess(caller, agent, connection, { settings: connection, change });
        for (const [field, value] of Object.entries(body)) Object.assign(connection, { [field]: value ?? undefined });
        // `shared` is fixed when a session opens, so a new revision forces new sessions.
        if (body.shared !== undefined) connection.revision += 1;
        return { action: "connection.changed", target: name, detail: body };
      });
      return createUpdatedView(updatedAgent, name);
    }),

    defineEndpoint(ROUTES.removeConnection, async ({ caller, params: { id, name } }) => {
      await updateSavedAgent(accounts, { caller, id, requiredRole: "edit" }, (agent) => {
        const removed = requireConnectionByName(agent, name);
        agent.connections = agent.connections.filter((connection) => connection !== removed);
        return { action: "connection.removed", target: name, detail: redactSource(removed.source) };
      });
    }),
  ];
}

const isNameTaken = ({ connections }: SavedAgent, name: string) =>
  connections.some((connection) => connection.name === name);

function validateNewConnection(agent: SavedAgent, name: string): void {
  if (isNameTaken(agent, name)) throw new ProblemError("conflict", `The agent already has a connection named ${name}.`);
  if (agent.connections.length < MAX_CONNECTIONS) return;
  throw new ProblemError("conflict", `An agent has at most ${MAX_CONNECTIONS} connections.`);
}

function generateUniqueName(agent: SavedAgent, label: string): string {
  const words = label.toLowerCase().match(/[a-z][a-z0-9]*/g) ?? ["server"];
  const baseName = words.join("-").slice(0, MAX_BASE_NAME_LENGTH);
  let name = baseName;
  for (let suffix = 2; isNameTaken(agent, name); suffix++) name = `${baseName}-${suffix}`;
  return name;
}
