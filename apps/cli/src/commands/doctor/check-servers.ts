import { createMcpPool, type McpPool } from "@errand/mcp";
import type { Fetch } from "@errand/net";
import { type Config, type Connection, DEFAULT_AGENT, getConfigAgents } from "@errand/protocol";
import { findClosestKey } from "../../config/key-suggestions.ts";
import type { ShutdownScope } from "../../runtime/shutdown-scope.ts";
import {
  type CheckOutcome,
  type CheckResult,
  createFailure,
  createSuccess,
  createWarning,
  runCheck,
} from "./check-result.ts";

export function checkServers(config: Config, fetch: Fetch, scope: ShutdownScope): Promise<CheckResult[]>[] {
  const connections = [...getConfigAgents(config).values()].flatMap((agent) => agent.connections);
  if (connections.length === 0) {
    const message = "No servers are configured. Add one under `servers`, or in the dashboard.";
    return [runCheck("servers", () => [createWarning(message)])];
  }
  const { max_children: maxChildren, idle_s } = config.worker;
  const log = { debug() {}, warn() {} };
  // `guardedFetch` is used only by connections created through the API, and none is checked here.
  const pool = createMcpPool({ fetch, guardedFetch: fetch, maxChildren, idleMs: idle_s * 1000, log });
  scope.defer(() => pool.close());
  return connections.map((connection) => {
    const name = connection.agent === DEFAULT_AGENT ? connection.name : `${connection.agent}/${connection.name}`;
    return runCheck(`server ${name}`, () => checkServer(pool, connection, scope.signal));
  });
}

async function checkServer(pool: McpPool, connection: Connection, signal: AbortSignal): Promise<CheckOutcome[]> {
  const { status, error, tools } = await pool.inspectServer(connection, signal);
  if (status !== "connected") {
    const settings = connection.server.command ? "command, args and env" : "url and headers";
    return [createFailure(`${error ?? status} (Check its ${settings}.)`)];
  }
  const toolNames = tools.map(({ name }) => name);
  // Settings under a misspelled name would leave the real tool enabled, or without its approval policy.
  const unknownToolFailures = Object.keys(connection.server.tools ?? {})
    .filter((name) => !toolNames.includes(name))
    .map((name) => {
      const closestName = findClosestKey(name, toolNames);
      const fix = closestName ? `Did you mean "${closestName}"?` : "`errand tools` lists them.";
      return createFailure(`The config has settings for "${name}", but the server has no such tool. ${fix}`);
    });
  // Many servers list their tools without a token, and fail only on a tool call.
  const emptyValueWarnings = Object.entries({ ...connection.server.env, ...connection.server.headers })
    .filter(([, value]) => /^(Bearer)?\s*$/.test(value))
    .map(([name]) => createWarning(`${name} is empty. Set the environment variable that it references.`));
  return [createSuccess(`connected, with ${tools.length} tools`), ...unknownToolFailures, ...emptyValueWarnings];
}
