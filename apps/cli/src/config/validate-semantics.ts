import { applyPreset, UnknownPresetError } from "@errand/mcp";
import { parseHostRule } from "@errand/net";
import { Config, DECODABLE_URL, DEFAULT_AGENT, hasDecodableCredentials, type ServerConfig } from "@errand/protocol";
import type { z } from "zod";
import type { ConfigIssue, KeyPath } from "./document.ts";

export const ConfigFile = Config.extend({ mcpServers: Config.shape.servers });
export type ConfigFile = z.output<typeof ConfigFile>;

/** Finds settings that match the schema but are semantically invalid. */
export const findSemanticIssues = (file: ConfigFile): ConfigIssue[] => [
  ...findServerIssues(file),
  ...findNetworkIssues(file),
  ...findHeaderIssues(file.model, ["model"]),
  ...findUrlIssues(file.model.base_url, ["model", "base_url"]),
];

function* findNetworkIssues({ network }: ConfigFile): Generator<ConfigIssue> {
  const message = "must be a host, *.domain, an address or a CIDR, such as hooks.internal or 10.0.0.0/8.";
  for (const [index, entry] of network.allow.entries()) {
    if (!parseHostRule(entry)) yield { path: ["network", "allow", index], message };
  }
}

function* findServerIssues({ servers, mcpServers, agents }: ConfigFile): Generator<ConfigIssue> {
  const sections = [
    { agent: DEFAULT_AGENT, path: ["servers"], servers },
    { agent: DEFAULT_AGENT, path: ["mcpServers"], servers: mcpServers },
    ...Object.entries(agents).map(([agent, { servers }]) => ({ agent, path: ["agents", agent, "servers"], servers })),
  ];
  // Error messages refer to a setting as `servers.NAME.…` even for a server in `mcpServers`, so users add it there.
  for (const [name, { url, command, preset }] of Object.entries(servers)) {
    if (url || command || preset || !Object.hasOwn(mcpServers, name)) continue;
    return yield {
      path: ["servers", name],
      message: `this server is in mcpServers. Move these keys to mcpServers.${name}.`,
    };
  }
  const definitionPaths = new Map<string, string>();
  for (const section of sections) {
    for (const [name, server] of Object.entries(section.servers)) {
      const path = [...section.path, name];
      const id = JSON.stringify([section.agent, name]);
      if (definitionPaths.has(id))
        yield { path, message: `is also defined at ${definitionPaths.get(id)}. Rename or remove one.` };
      definitionPaths.set(id, path.join("."));
      yield* findAddressIssues(server, path);
      yield* findHeaderIssues(server, path);
      yield* findUrlIssues(server.url, [...path, "url"]);
    }
  }
}

function* findAddressIssues(configuredServer: ServerConfig, path: KeyPath): Generator<ConfigIssue> {
  let server: ServerConfig;
  try {
    ({ server } = applyPreset(configuredServer));
  } catch (error) {
    if (!(error instanceof UnknownPresetError)) throw error;
    return yield { path: [...path, "preset"], message: error.message };
  }
  if (server.url && server.command) yield { path, message: "has both a url and a command. Keep one." };
  if (!server.url && !server.command) yield { path, message: "needs a url, a command or a preset." };
}

function* findUrlIssues(url: string | undefined, path: KeyPath): Generator<ConfigIssue> {
  if (url && !hasDecodableCredentials(url)) yield { path, message: `must be ${DECODABLE_URL}.` };
}

function* findHeaderIssues(
  { headers = {} }: { headers?: Record<string, string> },
  path: KeyPath,
): Generator<ConfigIssue> {
  for (const [name, value] of Object.entries(headers)) {
    const headerPath = [...path, "headers", name];
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) yield { path: headerPath, message: "is not a valid header name." };
    if (/[^ -~]/.test(value)) yield { path: headerPath, message: "must be printable ASCII on one line." };
  }
}
