import { type Client, ErrandError } from "@errand/client";
import type { ToolView } from "@errand/protocol";
import { getEnvVariable } from "../config/environment.ts";
import { startPrivateClient } from "../runtime/private-client.ts";
import { createServiceClient } from "../runtime/service-client.ts";
import { withShutdownScope } from "../runtime/shutdown-scope.ts";
import { applyStyle, formatSingleLine, print, printJson, printToStderr } from "../terminal/print.ts";
import { formatCount, printTable } from "../terminal/table.ts";
import { UserError } from "../terminal/user-error.ts";

export const runToolsCommand = (requestedServers: string[], { agent, json }: { agent: string; json?: boolean }) =>
  withShutdownScope(async (scope) => {
    const client = getEnvVariable("ERRAND_URL") ? createServiceClient() : await startPrivateClient(scope);
    const { servers } = await client.call("getAgent", { params: { id: agent } });
    const unknownServer = requestedServers.find((name) => !servers.includes(name));
    if (unknownServer)
      throw new UserError(`The agent ${agent} has no server ${unknownServer}. Its servers: ${servers.join(", ")}`);

    const serverNames = requestedServers.length > 0 ? requestedServers : servers;
    const rows = (
      await Promise.all(serverNames.map((name) => listServerTools(client, agent, name, scope.signal)))
    ).flat();
    if (json) return printJson(rows);
    if (servers.length === 0)
      return printToStderr(`The agent ${agent} has no servers. Add one under \`servers\` in errand.yaml.`);
    if (rows.length === 0) return;
    printTable(rows, [
      { title: "TOOL", getCell: (tool) => `${tool.server}.${tool.name}` },
      {
        title: "KIND",
        getCell: (tool) => (tool.kind === "write" && tool.repeatable ? "write, repeatable" : tool.kind),
      },
      { title: "POLICY", getCell: (tool) => (tool.enabled ? tool.approval : "off") },
      { title: "TOKENS", getCell: (tool) => tool.tokens },
      { title: "DESCRIPTION", getCell: (tool) => formatSingleLine(tool.description, 60) },
    ]);
    const enabledTools = rows.filter((tool) => tool.enabled);
    const tokenCount = enabledTools.reduce((sum, tool) => sum + tool.tokens, 0);
    print(
      applyStyle(
        "dim",
        `${enabledTools.length} enabled: ${formatCount(tokenCount)} tokens in each model call that offers them all`,
      ),
    );
  });

/** Prints an API error and returns no tools, so that an unavailable server does not hide the other servers' tools. */
async function listServerTools(client: Client, id: string, name: string, signal: AbortSignal) {
  try {
    const { data } = await client.call("listTools", { params: { id, name }, signal });
    return data.map((tool): ToolView & { server: string } => ({ server: name, ...tool }));
  } catch (error) {
    if (signal.aborted) throw new UserError("Stopped.");
    if (!(error instanceof ErrandError)) throw error;
    printToStderr(applyStyle("red", `${formatSingleLine(name)}: `), formatSingleLine(error.message));
    process.exitCode = 1;
    return [];
  }
}
