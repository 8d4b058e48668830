import { asObject, type ServerConfig } from "@errand/protocol";
import { HOSTED_PRESETS } from "./hosted.ts";
import { NOTION_PRESET } from "./notion/preset.ts";
import { PLAYWRIGHT_PRESET } from "./playwright/preset.ts";
import type { Preset } from "./preset.ts";

export const PRESETS: readonly Preset[] = [NOTION_PRESET, ...HOSTED_PRESETS, PLAYWRIGHT_PRESET];

export class UnknownPresetError extends Error {
  override name = "UnknownPreset";

  constructor(presetName: string) {
    super(`Unknown preset ${JSON.stringify(presetName)}. Use one of: ${PRESETS.map(({ id }) => id).join(", ")}, none.`);
  }
}

/** Matches the id or the name, case-insensitively. */
export function findPreset(idOrName: string): Preset | undefined {
  const normalizedName = idOrName.trim().toLowerCase();
  return PRESETS.find(({ id, name }) => id === normalizedName || name.toLowerCase() === normalizedName);
}

/** Returns `server` with its preset's defaults. Idempotent. Throws UnknownPresetError. */
export function applyPreset(server: ServerConfig): { server: ServerConfig; preset?: Preset } {
  if (server.preset === "none") return { server };
  const preset = server.preset === undefined ? detectPreset(server) : findPreset(server.preset);
  if (preset) {
    const mergedServer = mergeServerConfig(preset.server, server);
    return { server: preset.exclusiveSession ? { ...mergedServer, shared: false } : mergedServer, preset };
  }
  if (server.preset !== undefined) throw new UnknownPresetError(server.preset);
  return { server };
}

/** Detects a server that is reached by URL or started by a wrapper script, from its tool definitions. */
export function detectPresetByTools(definitions: readonly unknown[]): Preset | undefined {
  const toolNames = new Set(definitions.map((definition) => asObject(definition).name));
  return PRESETS.find(({ identifyingTools }) => identifyingTools?.every((name) => toolNames.has(name)));
}

function detectPreset({ url, command = "", args = [] }: ServerConfig): Preset | undefined {
  if (url === undefined)
    return PRESETS.find(({ commandPattern }) => commandPattern?.test([command, ...args].join(" ")));
  // By origin, since a vendor serves the same tools under several paths (/sse, /readonly, a newer version).
  const origin = URL.parse(url)?.origin;
  return HOSTED_PRESETS.find(({ server }) => server.url && new URL(server.url).origin === origin);
}

function mergeServerConfig(defaults: ServerConfig, overrides: ServerConfig): ServerConfig {
  const { url, command, args, ...settings } = defaults;
  const providedValues = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
  // The preset's `args` apply only to the preset's `command`.
  const keepsAddress =
    overrides.url === undefined && (overrides.command === undefined || overrides.command === command);
  const address = url === undefined ? { command, args } : { url };
  return { ...settings, ...(keepsAddress && address), ...providedValues };
}
