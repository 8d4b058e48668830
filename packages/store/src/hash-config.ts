import { hash } from "node:crypto";
import { type Config, toCanonicalJson } from "@errand/protocol";

const hashes = new WeakMap<Config, string>();

/**
 * Hashes what a worker takes from its own config and not from a run's spec: the agents and their servers. The values
 * of environment variables are left out, because an API needs no server's credentials and may be given others.
 */
export function hashConfig(config: Config): string {
  return hashes.getOrInsertComputed(config, ({ servers, agents, unexpandedAgents = { servers, agents } }) =>
    hash("sha256", toCanonicalJson(unexpandedAgents), "hex").slice(0, 16),
  );
}
