import { ScalarLiteral } from "./document.ts";

/** Other clients' keys that resemble misspelled Errand keys, or that Errand defines at another path. */
const OTHER_CLIENTS_KEYS = ["type", "timeout", "disabled", "enabled", "serverUrl", "instructions"];

const DISABLED_TOOLS_KEYS = ["disabledTools", "excludeTools"];

const isBooleanLiteral = (value: unknown, expected: boolean) =>
  value instanceof ScalarLiteral && value.value === expected;

/**
 * Converts one `mcpServers` entry to an Errand server, or returns undefined if it is disabled. Restrictions are
 * preserved. Permissions such as `autoApprove` are not, because they were granted to an interactive client.
 */
export function convertDesktopServer(entry: Map<unknown, unknown>): Map<unknown, unknown> | undefined {
  if (isBooleanLiteral(entry.get("disabled"), true) || isBooleanLiteral(entry.get("enabled"), false)) return undefined;
  const server = new Map(entry);
  for (const key of [...OTHER_CLIENTS_KEYS, ...DISABLED_TOOLS_KEYS]) server.delete(key);

  if (!entry.has("url") && entry.has("serverUrl")) server.set("url", entry.get("serverUrl"));
  const transport = entry.get("transport") ?? entry.get("type");
  server.delete("transport");
  if (transport === "sse" || transport === "http") server.set("transport", transport);

  const disabledTools = DISABLED_TOOLS_KEYS.map((key) => entry.get(key))
    .filter(Array.isArray)
    .flat();
  const tools = entry.get("tools") ?? new Map();
  if (disabledTools.length > 0 && tools instanceof Map) {
    const disabledSettings = new Map([["enabled", new ScalarLiteral(false, "false")]]);
    server.set("tools", new Map([...tools, ...disabledTools.map((name) => [name, disabledSettings] as const)]));
  }
  return server;
}
