import { getToolSettings, type ServerConfig, type ToolSettings } from "@errand/protocol";
import { distance } from "fastest-levenshtein";

const normalizeName = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export interface CorrectedSettings {
  /** The input itself if no setting was copied. */
  config: ServerConfig;
  /** Each name under `tools` that the server does not list, with the tools that inherit its restrictions. */
  unknownNames: Map<string, string[]>;
}

/**
 * Copies the restrictions under a misspelled tool name to the closest of `toolNames`, which would otherwise stay
 * enabled or run without approval. A permissive setting is never copied, and a tool's own value takes precedence.
 */
export function correctToolSettings(server: string, config: ServerConfig, toolNames: string[]): CorrectedSettings {
  const listedNames = new Set(toolNames);
  const unknownNames = new Map<string, string[]>();
  let correctedConfig = config;
  for (const [name, settings] of Object.entries(config.tools ?? {})) {
    if (listedNames.has(name)) continue;
    const restrictions = getRestrictions(settings);
    const closestNames = Object.keys(restrictions).length > 0 ? findClosestNames(server, name, toolNames) : [];
    unknownNames.set(name, closestNames);
    for (const toolName of closestNames) {
      const toolSettings = { ...restrictions, ...getToolSettings(correctedConfig, toolName) };
      correctedConfig = { ...correctedConfig, tools: { ...correctedConfig.tools, [toolName]: toolSettings } };
    }
  }
  return { config: correctedConfig, unknownNames };
}

const getRestrictions = ({ enabled, kind, approval, repeatable }: ToolSettings): ToolSettings => ({
  ...(enabled === false && { enabled }),
  ...(kind === "write" && { kind }),
  ...(approval === "ask" && { approval }),
  ...(repeatable === false && { repeatable }),
});

/** Ignores letter case, punctuation and a prefix as in `SERVER.TOOL` or `SERVER__TOOL`. Returns all names that tie. */
function findClosestNames(server: string, unknownName: string, toolNames: string[]): string[] {
  const prefix = new RegExp(`^(?:mcp__)?${RegExp.escape(server)}(?:\\.|__)`);
  const target = normalizeName(unknownName.replace(prefix, ""));
  const maxDistance = target.length > 5 ? 2 : 1;
  const namesByDistance = Map.groupBy(toolNames, (toolName) => {
    const candidate = normalizeName(toolName);
    return Math.abs(candidate.length - target.length) > maxDistance ? Infinity : distance(candidate, target);
  });
  for (let editDistance = 0; editDistance <= maxDistance; editDistance++) {
    const names = namesByDistance.get(editDistance);
    if (names) return names;
  }
  return [];
}
