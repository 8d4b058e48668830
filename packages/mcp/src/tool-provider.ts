import { setMaxListeners } from "node:events";
import {
  type Connection,
  DEFAULT_AGENT,
  type PolicyDecision,
  type ServerConfig,
  type ServerTools,
  type ToolConnection,
  type ToolListing,
  type ToolPolicy,
  type ToolProvider,
  type ToolUse,
} from "@errand/protocol";
import { getDestination } from "./destination.ts";
import { getErrorMessage, toMcpServerError, waitUnlessAborted } from "./errors.ts";
import { RunSessions } from "./pool/run-sessions.ts";
import type { ServerClient } from "./pool/server-client.ts";
import { getToolPolicy, type ServerToolList } from "./pool/server-tool-list.ts";
import type { HoldOptions, SessionHolds } from "./pool/session-holds.ts";
import { applyPreset } from "./presets/index.ts";
import { checkProtectedPaths } from "./secrets/protected-paths.ts";
import { sendCall } from "./send-call.ts";

export interface ToolProviderOptions {
  /** The provider adopts the sessions of the previous provider with this id. Also a log field. */
  runId?: string;
  connections: readonly Connection[];
  /** The current state of `connection`, or undefined if it was removed. */
  getCurrentConnection(connection: Connection): Promise<Connection | undefined>;
}

export interface RunToolProvider extends ToolProvider {
  /** Whether the run has an open session of its own in which a call was executed. */
  hasSessions(): boolean;
  /** Like `close`, but keeps those sessions open for the next provider with the same `runId`. */
  hold(options: HoldOptions): Promise<void>;
  /** Closes the sessions that this run owns, except those that a later provider has adopted. */
  close(): Promise<void>;
}

export interface ServerClientRegistry {
  /** Throws if the connection names a preset that does not exist. */
  get(connection: Connection): ServerClient;
  remove(id: string): void;
}

interface PoolServices {
  clients: ServerClientRegistry;
  holds: SessionHolds;
  protectedPaths: readonly string[];
}

type UnavailableServer = ToolListing["unavailable"][number];
type ResolvedConnection = { connection: Connection; server: ServerConfig; client: ServerClient };
type ResolutionFailure = { reason: string; cause: "policy" | "config" | "outage" };

const DEFAULT_TIMEOUT_S = 60;

/** A config file's connections are the same objects for every run, so their presets are applied once. */
const resolvedServers = new WeakMap<ServerConfig, ServerConfig>();
const resolveServerConfig = (server: ServerConfig) =>
  resolvedServers.getOrInsertComputed(server, () => applyPreset(server).server);

export function createToolProvider(
  { runId, connections, getCurrentConnection }: ToolProviderOptions,
  { clients, holds, protectedPaths }: PoolServices,
): RunToolProvider {
  const run = new RunSessions(runId, countRequiredSlots(connections));
  holds.startTurn(run);
  const toolLists = new Map<string, ServerToolList>();

  async function resolveConnection(name: string): Promise<ResolvedConnection | ResolutionFailure> {
    const initialConnection = connections.find((connection) => connection.name === name);
    let connection: Connection | undefined;
    try {
      connection = initialConnection && (await getCurrentConnection(initialConnection));
    } catch (error) {
      return { reason: `The settings of "${name}" could not be read: ${getErrorMessage(error)}`, cause: "outage" };
    }
    if (!connection || connection.blockedReason !== undefined) {
      if (initialConnection) {
        clients.remove(initialConnection.id);
        run.closeStaleSession(initialConnection.id);
      }
      const reason = connection ? `cannot be used: ${connection.blockedReason}` : "was removed.";
      return { reason: `The connection "${name}" ${reason}`, cause: "policy" };
    }
    run.closeStaleSession(connection.id, connection.revision);
    try {
      return { connection, server: resolveServerConfig(connection.server), client: clients.get(connection) };
    } catch (error) {
      return { reason: getErrorMessage(error), cause: "config" };
    }
  }

  async function listServerTools({ name }: Connection, signal: AbortSignal): Promise<ServerTools | UnavailableServer> {
    const resolved = await resolveConnection(name);
    if ("reason" in resolved) return { server: name, message: resolved.reason, retryable: resolved.cause === "outage" };
    try {
      const pendingList = resolved.client.getToolList();
      const toolList = "then" in pendingList ? await waitUnlessAborted(pendingList, signal) : pendingList;
      toolLists.set(name, toolList);
      return toolList.getEnabledTools(resolved.server);
    } catch (error) {
      const serverError = toMcpServerError(error);
      const unavailableServer = {
        server: name,
        message: resolved.client.formatError(serverError),
        retryable: !serverError.traits.permanent,
      };
      return serverError.kind === "unauthorized" ? { ...unavailableServer, needsSignIn: true } : unavailableServer;
    }
  }

  async function resolveTool({
    tool,
    arguments: args,
  }: ToolUse): Promise<(ResolvedConnection & { policy: ToolPolicy }) | ResolutionFailure> {
    const resolved = await resolveConnection(tool.server);
    if ("reason" in resolved) return resolved;
    const toolList = toolLists.get(tool.server);
    const config = toolList?.correctSettings(resolved.server).config ?? resolved.server;
    const listedTool = toolList?.tools.get(tool.name) ?? tool;
    const isWriteCall = resolved.client.preset?.isWriteCall?.(tool.name, args);
    const policy = getToolPolicy(config, isWriteCall ? { ...listedTool, kind: "write" } : listedTool);
    if (policy.enabled) return { ...resolved, policy };
    return { reason: `The tool "${tool.name}" of "${tool.server}" is switched off.`, cause: "policy" };
  }

  return {
    async listTools(signal) {
      removeListenerLimit(signal);
      const listings = await Promise.all(connections.map((connection) => listServerTools(connection, signal)));
      return {
        available: listings.filter((server) => "tools" in server),
        unavailable: listings.filter((server) => "message" in server),
      };
    },

    async checkPolicy({ tool, arguments: args }, wasShown): Promise<PolicyDecision> {
      const resolved = await resolveTool({ tool, arguments: args });
      if ("reason" in resolved) {
        return { allowed: false, status: resolved.cause === "policy" ? "denied" : "error", reason: resolved.reason };
      }
      const denialReason = await checkProtectedPaths({ tool, arguments: args }, resolved.server, protectedPaths);
      if (denialReason) return { allowed: false, status: "denied", reason: denialReason };
      const { kind, approval } = resolved.policy;
      const validationError =
        kind === "write" ? resolved.client.preset?.checkWrite?.(tool.name, args, wasShown) : undefined;
      if (validationError) return { allowed: false, status: "error", reason: validationError };
      return {
        allowed: true,
        kind,
        approval,
        setting: getApprovalSettingPath(resolved.connection, tool.name),
        destination: getDestination(resolved.connection),
      };
    },

    async connect(use: ToolUse, kind, signal): Promise<ToolConnection> {
      removeListenerLimit(signal);
      const resolved = await resolveTool(use);
      if ("reason" in resolved) return { ready: false, reason: resolved.reason };
      const { client, server, connection } = resolved;
      let sessionId: string | undefined;
      try {
        if (client.access.auth) await waitUnlessAborted(client.access.auth.token(), signal);
        const readSessionId = () => run.getSessionId(connection.name);
        sessionId = await client.useSession({ run }, readSessionId, signal);
      } catch (error) {
        return { ready: false, reason: client.formatError(toMcpServerError(error)) };
      }
      const call = { client, run, sessionId, use, kind, timeoutMs: (server.timeout_s ?? DEFAULT_TIMEOUT_S) * 1000 };
      return { ready: true, sessionId, send: (sendSignal) => sendCall(call, removeListenerLimit(sendSignal)) };
    },

    getSessionId: (server) => run.getSessionId(server),
    hasSessions: () => run.hasOpenState(),
    hold: (holdOptions) => holds.endTurn(run, holdOptions),
    close: () => holds.endTurn(run),
  };
}

/** Every server and every concurrent read adds a listener to `signal`, and Node warns of a leak above ten. */
function removeListenerLimit(signal: AbortSignal): AbortSignal {
  setMaxListeners(0, signal);
  return signal;
}

/** One slot for each child process that the run would own, and one for all shared ones, which can be evicted. */
function countRequiredSlots(connections: readonly Connection[]): number {
  let dedicatedCount = 0;
  let sharedCount = 0;
  for (const connection of connections) {
    try {
      const server = resolveServerConfig(connection.server);
      if (server.url !== undefined) continue;
      if (server.shared) sharedCount = 1;
      else dedicatedCount++;
    } catch {
      // The preset is unknown. `listTools` reports that, and no child process starts.
    }
  }
  return dedicatedCount + sharedCount;
}

function getApprovalSettingPath({ origin, agent, name }: Connection, tool: string): string {
  if (origin === "api") return `approval in PATCH /v1/agents/${agent}/connections/${name}/tools/${tool}`;
  return `${agent === DEFAULT_AGENT ? "" : `agents.${agent}.`}servers.${name}.tools.${tool}.approval`;
}
