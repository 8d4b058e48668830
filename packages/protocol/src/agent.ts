import type { Config, Limits, ServerConfig } from "./config.ts";

export const DEFAULT_AGENT = "default";
/** The key id of runs submitted with ERRAND_API_KEY. */
export const ADMIN_KEY_ID = "admin";

/** The settings for connecting to one MCP server. Contains secrets, so it is never returned or logged. */
export interface Connection {
  /** Unique across agents. */
  id: string;
  agent: string;
  /** The server name in requests and tool names. Unique within its agent. */
  name: string;
  /** Connections created through the API are subject to the address guard. */
  origin: "config" | "api";
  /** Incremented when the URL or the credentials change, which invalidates open sessions and cached tool lists. */
  revision: number;
  server: ServerConfig;
  /** The bearer token comes from a stored OAuth grant. */
  oauth: boolean;
  /** Set if the connection is unusable: disabled, not signed in, or forbidden by the admin's policy. */
  blockedReason?: string;
}

/** An agent from the config file or from the API, with all defaults applied. */
export interface Agent {
  id: string;
  origin: "config" | "api";
  instructions?: string;
  model: string;
  limits: Limits;
  connections: Connection[];
}

export function getConfigAgents(config: Config): Map<string, Agent> {
  const defaultAgent = config.agents[DEFAULT_AGENT];
  const agents = {
    ...config.agents,
    [DEFAULT_AGENT]: { ...defaultAgent, servers: { ...config.servers, ...defaultAgent?.servers } },
  };
  return new Map(
    Object.entries(agents).map(([id, agent]): [string, Agent] => [
      id,
      {
        id,
        origin: "config",
        instructions: agent.instructions,
        model: agent.model ?? config.model.default,
        limits: { ...config.limits, ...agent.limits },
        connections: Object.entries(agent.servers).map(([name, server]) => ({
          id: JSON.stringify([id, name]),
          agent: id,
          name,
          origin: "config",
          revision: 0,
          server,
          oauth: false,
        })),
      },
    ]),
  );
}
