import type { ToolDefinition } from "@errand/protocol";
import type { SizedToolDefinition } from "./definition.ts";
import type { ToolRegistry } from "./tool-registry.ts";

/** The maximum number of tools that providers accept in one request. */
const MAX_OFFERED_TOOLS = 128;
const MAX_CACHED_LISTS = 8;

export interface OfferedTools {
  readonly names: readonly string[];
  readonly definitions: readonly ToolDefinition[];
  readonly tokens: number;
}

/** Most recently used first. Most runs never add a tool, and share one list. */
const cache = new WeakMap<ToolRegistry, OfferedTools[]>();

/** The definitions for those of the names that this run may use. */
export function getOfferedTools(registry: ToolRegistry, offered: Iterable<string>): OfferedTools {
  const names = [...offered];
  const lists = cache.get(registry) ?? [];
  const cached = lists.find(
    (list) => list.names.length === names.length && list.names.every((name, index) => name === names[index]),
  );
  const list = cached ?? buildOfferedTools(registry, names);
  if (list !== lists[0])
    cache.set(registry, [list, ...lists.filter((other) => other !== list)].slice(0, MAX_CACHED_LISTS));
  return list;
}

function buildOfferedTools(registry: ToolRegistry, names: readonly string[]): OfferedTools {
  const sizedDefinitions: SizedToolDefinition[] = [];
  for (const name of names) {
    const entry = registry.byName.get(name);
    const sizedDefinition = entry?.excluded ? undefined : (entry ?? registry.builtinTools.get(name));
    if (sizedDefinition) sizedDefinitions.push(sizedDefinition);
  }
  // The earliest added tools are evicted. They can still be called.
  const excess = sizedDefinitions.length - MAX_OFFERED_TOOLS;
  if (excess > 0) sizedDefinitions.splice(Math.min(registry.eagerToolNames.length, MAX_OFFERED_TOOLS / 2), excess);
  return {
    names,
    definitions: sizedDefinitions.map(({ definition }) => definition),
    tokens: sizedDefinitions.reduce((sum, { tokens }) => sum + tokens, 0),
  };
}
