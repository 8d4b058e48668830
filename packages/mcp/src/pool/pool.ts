import type { Connection, Inspection, Tool } from "@errand/protocol";
import { toMcpServerError, waitUnlessAborted } from "../errors.ts";
import { SecretRegistry } from "../secrets/secret-registry.ts";
import {
  createToolProvider,
  type RunToolProvider,
  type ServerClientRegistry,
  type ToolProviderOptions,
} from "../tool-provider.ts";
import type { McpPoolOptions } from "./options.ts";
import { ProcessLimiter } from "./process-limiter.ts";
import { type PoolState, ServerClient } from "./server-client.ts";
import { SessionHolds } from "./session-holds.ts";

export interface ServerInspection extends Pick<Inspection, "status" | "error"> {
  /** Every tool, including disabled ones, with the kind that the server or the preset assigns. */
  tools: Tool[];
}

export interface McpPool {
  /** One for each turn of a run. */
  createToolProvider(options: ToolProviderOptions): RunToolProvider;
  /** Lists the tools, bypassing the cache. Never rejects. */
  inspectServer(connection: Connection, signal?: AbortSignal): Promise<ServerInspection>;
  /** Closes the sessions that are held for `runId`, without calling `onDropped`. */
  releaseSessions(runId: string): Promise<void>;
  /** Ends every hold. Resolves once its sessions are closed and its `onDropped` has settled. */
  dropHeldSessions(): Promise<void>;
  /** Drops every hold. Resolves once every session is closed and every child process has exited. */
  close(): Promise<void>;
}

/** A worker is not notified when a connection is deleted, so an unused client must expire. */
const CLIENT_TTL_MS = 3_600_000;

export function createMcpPool(options: McpPoolOptions): McpPool {
  const state: PoolState = {
    options,
    processLimiter: new ProcessLimiter(options.maxChildren),
    secrets: new SecretRegistry(options.secretSources),
    handles: new Set(),
    isClosed: false,
  };
  const holds = new SessionHolds(options);
  const clientsById = new Map<string, ServerClient>();

  const clients: ServerClientRegistry = {
    get(connection) {
      let client = clientsById.get(connection.id);
      if (client?.revision !== connection.revision) {
        client?.closeWhenIdle();
        client = new ServerClient(connection, state);
        clientsById.set(connection.id, client);
      }
      return client;
    },
    remove(id) {
      clientsById.get(id)?.closeWhenIdle();
      clientsById.delete(id);
    },
  };

  const evictionTimer = setInterval(() => {
    for (const [id, client] of clientsById)
      if (performance.now() - client.lastResponseAt > CLIENT_TTL_MS) clients.remove(id);
  }, CLIENT_TTL_MS).unref();

  return {
    createToolProvider: (providerOptions) =>
      createToolProvider(providerOptions, { clients, holds, protectedPaths: options.protectedPaths ?? [] }),
    releaseSessions: (runId) => holds.releaseHold(runId),
    dropHeldSessions: () => holds.dropAllHolds(),

    async inspectServer(connection, signal) {
      let client: ServerClient | undefined;
      try {
        client = clients.get(connection);
        const toolList = await waitUnlessAborted(client.refreshToolList(), signal);
        return { status: "connected", error: null, tools: [...toolList.tools.values()] };
      } catch (error) {
        const serverError = toMcpServerError(error);
        const status = serverError.kind === "unauthorized" ? "needs_sign_in" : "unreachable";
        return { status, error: client?.formatError(serverError) ?? serverError.message, tools: [] };
      }
    },

    async close() {
      state.isClosed = true;
      clearInterval(evictionTimer);
      await Promise.all([holds.dropAllHolds(), ...[...state.handles].map((handle) => handle.close())]);
    },
  };
}
