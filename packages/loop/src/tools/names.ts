import { createHash } from "node:crypto";
import type { Tool } from "@errand/protocol";

const MAX_LENGTH = 64;
const HASH_LENGTH = 8;
const MAX_NORMALIZED_LENGTH = 1000;

/** The form that every provider accepts: `[A-Za-z_][A-Za-z0-9_-]{0,63}`. */
export function sanitizeName(name: string): string {
  const cleaned = name.slice(0, MAX_LENGTH).replace(/[^\w-]/g, "_");
  return (/^[A-Za-z_]/.test(cleaned) ? cleaned : `_${cleaned}`).slice(0, MAX_LENGTH);
}

export const getQualifiedName = (tool: Tool): string => `${tool.server}__${tool.name}`;

/** Names each tool for the model. A name depends on which tools there are, but not on their order. */
export function assignToolNames(tools: readonly Tool[]): Map<Tool, string> {
  const names = new Map(tools.map((tool) => [tool, sanitizeName(getQualifiedName(tool))]));
  for (const [name, collidingTools] of Map.groupBy(tools, (tool) => names.get(tool) as string)) {
    const exactMatches =
      collidingTools.length === 1 ? collidingTools : collidingTools.filter((tool) => getQualifiedName(tool) === name);
    for (const tool of collidingTools) {
      const keepsName =
        exactMatches.length === 1 && exactMatches[0] === tool && getQualifiedName(tool).length <= MAX_LENGTH;
      if (!keepsName) names.set(tool, appendHashSuffix(name, tool));
    }
  }
  return names;
}

function appendHashSuffix(name: string, tool: Tool): string {
  const hash = createHash("sha256").update(JSON.stringify([tool.server, tool.name]));
  return `${name.slice(0, MAX_LENGTH - HASH_LENGTH - 1)}_${hash.digest("hex").slice(0, HASH_LENGTH)}`;
}

/** Normalizes case and separators, for fuzzy name matching. */
export const normalizeName = (name: string): string =>
  name
    .slice(0, MAX_NORMALIZED_LENGTH)
    .trim()
    .toLowerCase()
    .replace(/[\s_.:/-]+/g, "_");

export const stripNamespace = (name: string): string =>
  name.trim().replace(/^(functions?|tools?|default_api)[.:/]/, "");
