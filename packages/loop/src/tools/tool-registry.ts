import { createHash } from "node:crypto";
import {
  type HashedToolList,
  type RunRequest,
  runThrottled,
  type ServerTools,
  type Tool,
  truncateEnd,
  type Warning,
} from "@errand/protocol";
import { getBuiltinTools } from "./builtin-tools.ts";
import { defineTool, MAX_INPUT_SCHEMA_CHARS, measureToolDefinition, type SizedToolDefinition } from "./definition.ts";
import { hashToolList } from "./hash-tool-list.ts";
import { assignToolNames, normalizeName, stripNamespace } from "./names.ts";

/** Within these limits, offering every tool is cheaper than the step that `find_tools` costs. */
const EAGER_LIMITS = { tokens: 4000, tools: 48 };
const MAX_CACHED_FILTERS = 32;
/** Of one server's definitions. A definition can be much larger than the schema that the server listed. */
const MAX_SERVER_TOKENS = 1_500_000;
const MAX_OMISSION_WARNINGS = 20;

export interface RegisteredTool extends SizedToolDefinition {
  readonly tool: Tool;
  /** SERVER.TOOL, as in requests. */
  readonly label: string;
  /** By the request's `tools` or `read_only`. It keeps its name, so that a call to it is denied and not redirected. */
  readonly excluded: boolean;
}

/** The tools of a run. Runs with the same servers and the same filter share one. */
export interface ToolRegistry {
  /** The servers with a tool that the run may use. */
  readonly servers: readonly string[];
  readonly entries: readonly RegisteredTool[];
  readonly byName: ReadonlyMap<string, RegisteredTool>;
  readonly byLabel: ReadonlyMap<string, RegisteredTool>;
  readonly builtinTools: ReadonlyMap<string, SizedToolDefinition>;
  readonly canWrite: boolean;
  readonly eagerToolNames: string[];
  readonly deferred: readonly RegisteredTool[];
  readonly notes: readonly string[];
  readonly warnings: readonly Warning[];
  readonly cacheKey: string;
  /** The servers' lists that it was built from, for the journal. */
  readonly toolLists: readonly HashedToolList[];
}

type ToolFilter = Pick<RunRequest, "tools" | "read_only" | "require_tools">;

/** A tree with one level per server, so that a registry is freed when any of its servers' lists is. */
interface CacheNode {
  next: WeakMap<ServerTools, CacheNode>;
  registries: Map<string, Promise<ToolRegistry>>;
}
const createCacheNode = (): CacheNode => ({ next: new WeakMap(), registries: new Map() });
const cache = createCacheNode();

/** A registry that is not cached is built within the event-loop share of `apiKeyId`. */
export function getToolRegistry(
  available: readonly ServerTools[],
  filter: ToolFilter,
  apiKeyId: string,
): Promise<ToolRegistry> {
  // Sorted, so that the prompt's prefix does not depend on which server answered first.
  const servers = available.toSorted((a, b) => (a.server < b.server ? -1 : 1));
  let node = cache;
  for (const server of servers) node = node.next.getOrInsertComputed(server, createCacheNode);
  const key = JSON.stringify([filter.tools, filter.read_only, filter.require_tools]);
  const cached = node.registries.get(key);
  if (cached) return cached;
  if (node.registries.size >= MAX_CACHED_FILTERS) node.registries.clear();
  const registry = buildToolRegistry(servers, filter, apiKeyId);
  node.registries.set(key, registry);
  return registry;
}

async function buildToolRegistry(
  servers: readonly ServerTools[],
  filter: ToolFilter,
  apiKeyId: string,
): Promise<ToolRegistry> {
  const requestedLabels = filter.tools && new Set(filter.tools);
  const omissions: Warning[] = [];
  const entries: RegisteredTool[] = [];
  const tokensByServer = new Map<string, number>();

  function registerTool(tool: Tool, name: string): void {
    const label = `${tool.server}.${tool.name}`;
    const excluded = requestedLabels?.has(label) === false || (filter.read_only === true && tool.kind === "write");
    const serverTokens = tokensByServer.get(tool.server) ?? 0;
    const isServerFull = serverTokens > MAX_SERVER_TOKENS;
    const sizedDefinition = excluded
      ? measureToolDefinition({ name, description: "", parameters: {} })
      : !isServerFull && defineTool(tool, name);
    if (sizedDefinition) {
      entries.push({ ...sizedDefinition, tool, label, excluded });
      tokensByServer.set(tool.server, serverTokens + sizedDefinition.tokens);
    } else if (omissions.length < MAX_OMISSION_WARNINGS) {
      const reason = isServerFull
        ? `its server's definitions exceed ${MAX_SERVER_TOKENS} tokens`
        : `its input schema is not an object, is longer than ${MAX_INPUT_SCHEMA_CHARS} characters or has too many properties`;
      omissions.push({ code: "tool_unusable", message: `${truncateEnd(label, 256)} was omitted: ${reason}.` });
    }
  }

  const names = await runThrottled(apiKeyId, () => assignToolNames(servers.flatMap((server) => server.tools)));
  for (const [tool, name] of names) await runThrottled(apiKeyId, () => registerTool(tool, name));
  const warnings = [...servers.flatMap((server) => server.warnings), ...omissions];
  return runThrottled(apiKeyId, () => indexTools(servers, entries, warnings, filter));
}

function indexTools(
  servers: readonly ServerTools[],
  entries: RegisteredTool[],
  warnings: Warning[],
  filter: ToolFilter,
): ToolRegistry {
  const allowed = entries.filter((entry) => !entry.excluded);
  const eagerTools = selectEagerTools(allowed, filter);
  const deferred = allowed.filter((entry) => !eagerTools.has(entry));
  const eagerToolNames = allowed.filter((entry) => eagerTools.has(entry)).map((entry) => entry.definition.name);
  eagerToolNames.push(...(deferred.length > 0 ? ["find_tools", "decline"] : ["decline"]));
  const usedServers = servers.filter(({ server }) => allowed.some(({ tool }) => tool.server === server));
  const notes = [...new Set(usedServers.flatMap((server) => server.notes ?? []))];
  return {
    servers: usedServers.map(({ server }) => server),
    entries,
    byName: new Map(entries.map((entry) => [entry.definition.name, entry])),
    byLabel: new Map(entries.map((entry) => [entry.label, entry])),
    builtinTools: getBuiltinTools(deferred.map(({ tool }) => tool)),
    canWrite: allowed.some(({ tool }) => tool.kind === "write"),
    eagerToolNames,
    deferred,
    notes,
    warnings,
    toolLists: servers.map(hashToolList),
    cacheKey: createHash("sha256")
      .update(JSON.stringify([notes, eagerToolNames]))
      .digest("hex")
      .slice(0, 32),
  };
}

/** A short `tools` list and a preset's `core` flag take precedence. Other servers are added in full, smallest first. */
function selectEagerTools(allowed: RegisteredTool[], { tools, require_tools = [] }: ToolFilter): Set<RegisteredTool> {
  if (tools && allowed.length <= EAGER_LIMITS.tools) return new Set(allowed);
  const requiredLabels = new Set(require_tools);
  const eagerTools = new Set(allowed.filter(({ tool, label }) => tool.core || requiredLabels.has(label)));
  const undecided = allowed.filter((entry) => entry.tool.core === undefined && !eagerTools.has(entry));
  const groups = [...new Set(undecided.map(({ tool }) => tool.server))]
    .map((server) => undecided.filter(({ tool }) => tool.server === server))
    .map((entries) => ({ entries, tokens: entries.reduce((sum, entry) => sum + entry.tokens, 0) }))
    .sort((a, b) => a.tokens - b.tokens);

  let usedTokens = 0;
  for (const { entries, tokens } of groups) {
    if (usedTokens + tokens > EAGER_LIMITS.tokens || eagerTools.size + entries.length > EAGER_LIMITS.tools) continue;
    usedTokens += tokens;
    for (const entry of entries) eagerTools.add(entry);
  }
  return eagerTools;
}

/** Resolves `calledName` to an exact match, or to the only allowed tool with the same normalized name. */
export function resolveName(registry: ToolRegistry, calledName: string): string | undefined {
  const unprefixedName = stripNamespace(calledName);
  const exact = [calledName, unprefixedName].find(
    (name) => registry.byName.has(name) || registry.builtinTools.has(name),
  );
  if (exact !== undefined) return exact;

  const normalizedNames = new Set([calledName, unprefixedName].map(normalizeName));
  const matches = registry.entries.filter(({ tool, label, definition }) =>
    [definition.name, label, tool.name].some((name) => normalizedNames.has(normalizeName(name))),
  );
  const allowed = matches.filter((entry) => !entry.excluded).map(({ definition }) => definition.name);
  allowed.push(...[...registry.builtinTools.keys()].filter((name) => normalizedNames.has(name)));
  if (allowed.length === 0 && matches.length === 1) return matches[0]?.definition.name;
  return allowed.length === 1 ? allowed[0] : undefined;
}
