import type { SecretSource } from "@errand/mcp";
import { type Config, getConfigAgents } from "@errand/protocol";

/** Errand's secrets outside the config file. */
export interface OwnSecrets {
  /** Values by name. The secret ones are redacted from every tool result. */
  variableSets: Record<string, string>[];
  /** The absolute paths of the files and directories that contain them, which no tool call may access. */
  paths: string[];
}

/** Includes the servers of every agent, since one agent's server can read the file that configures another's. */
export function listSecretSources(config: Config, ownSecrets?: OwnSecrets): SecretSource[] {
  const { base_url, headers, api_key = "" } = config.model;
  return [
    { url: base_url, headers, env: { api_key } },
    ...(ownSecrets?.variableSets ?? []).map((env) => ({ env })),
    ...getConfigAgents(config)
      .values()
      .flatMap(({ connections }) => connections.map(({ server }) => server)),
  ];
}
