import { applyPreset, findPreset, PRESETS, type Preset } from "@errand/mcp";
import { BlockedAddressError, checkUrl } from "@errand/net";
import { type ConnectionSource, findPolicyViolation } from "@errand/protocol";
import { createFieldError, ProblemError } from "@errand/runs";
import type { SavedAgent } from "@errand/store";
import type { ApiContext } from "../../endpoint.ts";

/** The server that a connection targets. */
export interface Destination {
  source: ConnectionSource;
  service: string;
  /** The default `display_name`. */
  label: string;
  preset?: Preset;
  /** Unset for a self-hosted preset. */
  url?: string;
}

export const API_PRESETS = PRESETS.filter(({ configOnly }) => !configOnly);

const createUnknownPresetError = (path: string): ProblemError =>
  createFieldError(path, `is not a preset (known: ${API_PRESETS.map(({ id }) => id).join(", ")})`);

export function requireApiPreset(idOrName: string, path: string): Preset {
  const preset = findPreset(idOrName);
  if (!preset) throw createUnknownPresetError(path);
  if (preset.configOnly) {
    throw createFieldError(
      path,
      `is ${preset.id}, which only the config file may use: its requests bypass the address guard`,
    );
  }
  return preset;
}

export function resolveDestination(input: { preset?: string; url?: string }): Destination {
  const { url } = input;
  if (url) {
    const { host, hostname, pathname } = new URL(url);
    // The query often identifies the account, so it is omitted. Every path on a vendor's host is one service.
    const service = applyPreset({ url }).preset?.service ?? host + pathname.replace(/\/+$/, "");
    return { source: { url }, service, label: hostname, url };
  }
  const preset = requireApiPreset(input.preset ?? "", "preset");
  const source = { preset: preset.id, recommended: preset.recommended };
  return { source, service: preset.service, label: preset.name, preset, url: preset.server.url };
}

export async function enforcePolicy({ accounts }: ApiContext, source: ConnectionSource): Promise<void> {
  const violation = findPolicyViolation(await accounts.settings.read(), source);
  if (violation) throw new ProblemError("policy_forbids", violation);
}

/** The address guard runs here only to fail early. It runs again on every outbound connection. */
export async function validateDestination(context: ApiContext, { source }: Destination): Promise<void> {
  await enforcePolicy(context, source);
  if (!("url" in source)) return;
  await checkUrl(source.url, context.config.network.allow).catch((error) => {
    throw error instanceof BlockedAddressError ? createFieldError("url", error.message) : error;
  });
}

export function requireUniqueService(agent: SavedAgent, service: string, replacedConnectionId?: string): void {
  const duplicate = agent.connections.find(
    (connection) => connection.service === service && connection.id !== replacedConnectionId,
  );
  if (!duplicate) return;
  throw new ProblemError(
    "service_already_connected",
    `An agent has one account per service, and ${duplicate.name} is already connected to ${service}. Reconnect or remove it.`,
  );
}

/** Removes the URL's query string, which may contain a credential. */
export function redactSource(source: ConnectionSource): { preset: string } | { url: string } {
  return "url" in source ? { url: source.url.replace(/\?.*/, "") } : { preset: source.preset };
}
