import { convertDesktopServer } from "./desktop-servers.ts";
import { type ConfigIssue, type KeyPath, ScalarLiteral } from "./document.ts";
import { getInputSchema, type JsonSchema } from "./json-schema.ts";
import { findClosestKey, findKeyPath } from "./key-suggestions.ts";
import { expandReferences } from "./references.ts";

export interface NormalizedConfig {
  /** Plain data for `Config` to validate. `mcpServers` is not yet merged into `servers`. */
  data: unknown;
  issues: ConfigIssue[];
  /** Other MCP clients' keys that were ignored. */
  ignoredKeys: KeyPath[];
}

const MAX_DEPTH = 32;
/** Ignoring `includeTools` would enable every tool that it omits. */
const INCLUDE_TOOLS_MESSAGE = "is not supported. Remove it, and list the tools to disable in disabledTools.";
const BOOLEANS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

const toSchema = (subschema: unknown): JsonSchema =>
  typeof subschema === "object" && subschema ? (subschema as JsonSchema) : {};

/**
 * Traverses `tree` along the config's JSON Schema: expands references, coerces each scalar to its schema type, and
 * classifies unknown keys as misspellings or other clients' keys.
 */
export function normalizeConfig(tree: unknown, lookupVariable: (name: string) => string | undefined): NormalizedConfig {
  const inputSchema = getInputSchema();
  const rootSchema = {
    ...inputSchema,
    properties: { ...inputSchema.properties, mcpServers: toSchema(inputSchema.properties?.servers) },
  };
  const isDesktopFile = tree instanceof Map && tree.has("mcpServers");
  const issues: ConfigIssue[] = [];
  const ignoredKeys: KeyPath[] = [];
  const addIssue = (path: KeyPath, message: string) => void issues.push({ path, message });

  function normalizeValue(value: unknown, schema: JsonSchema, path: KeyPath): unknown {
    if (path.length > MAX_DEPTH) return addIssue(path, `is nested more than ${MAX_DEPTH} levels deep.`);
    if (value instanceof Map) return normalizeMap(value, schema, path);
    if (Array.isArray(value))
      return value.map((item, index) => normalizeValue(item, toSchema(schema.items), [...path, index]));
    if (value instanceof ScalarLiteral) return schema.type === "string" ? value.text : value.value;
    if (typeof value === "string") return normalizeString(value, schema, path);
    // A key whose children are all commented out parses as null.
    if (value === null && schema.type === "object") return {};
    if (value === null && schema.type === "array") return [];
    return value;
  }

  function normalizeString(source: string, schema: JsonSchema, path: KeyPath): unknown {
    const { text, unsetVariables } = expandReferences(
      source,
      (name) => lookupVariable(name) ?? getLauncherReference(name, path),
    );
    for (const name of unsetVariables) addIssue(path, `${name} is not set. Export it, or add it to .env.`);
    if (schema.type === "boolean") return BOOLEANS.get(text.toLowerCase()) ?? text;
    const isNumber = (schema.type === "number" || schema.type === "integer") && /^-?\d+(\.\d+)?$/.test(text.trim());
    return isNumber ? Number(text) : text;
  }

  /** Launchers such as mcp-remote expand `${NAME}` in `args` from the entry's `env`, so that reference is preserved. */
  function getLauncherReference(name: string, [section, server, field]: KeyPath): string | undefined {
    if (section !== "mcpServers" || field !== "args") return undefined;
    const env = (tree as Map<unknown, Map<unknown, Map<unknown, unknown>>>).get(section)?.get(server)?.get("env");
    return env instanceof Map && env.has(name) ? `\${${name}}` : undefined;
  }

  function normalizeMap(sourceMap: Map<unknown, unknown>, schema: JsonSchema, path: KeyPath): unknown {
    const isDesktopServer = path.length === 2 && path[0] === "mcpServers";
    const map = isDesktopServer ? convertDesktopServer(sourceMap) : sourceMap;
    if (!map) return undefined;

    const { properties } = schema;
    const entries: [string, unknown][] = [];
    for (const [sourceKey, value] of map) {
      const key = String(sourceKey);
      const keyPath = [...path, key];
      if (key === "__proto__") addIssue(keyPath, "cannot be used as a name.");
      else if (!properties || Object.hasOwn(properties, key)) {
        const normalized = normalizeValue(
          value,
          toSchema(properties ? properties[key] : schema.additionalProperties),
          keyPath,
        );
        if (normalized !== undefined) entries.push([key, normalized]);
      } else if (path.length > 0 || !/^(x-|\$schema$)/.test(key)) {
        handleUnknownKey(
          key,
          Object.keys(properties),
          keyPath,
          isDesktopServer || (isDesktopFile && path.length === 0),
        );
      }
    }
    return Object.fromEntries(entries);
  }

  function handleUnknownKey(key: string, knownKeys: string[], keyPath: KeyPath, allowForeignKeys: boolean): void {
    const closestKey = findClosestKey(key, knownKeys);
    const expectedPath = findKeyPath(key, inputSchema);
    if (key === "includeTools") addIssue(keyPath, INCLUDE_TOOLS_MESSAGE);
    else if (closestKey) addIssue(keyPath, `unknown key. Did you mean "${closestKey}"?`);
    else if (expectedPath)
      addIssue(keyPath, `unknown key here; it belongs at ${expectedPath}. The keys here are ${knownKeys.join(", ")}.`);
    else if (allowForeignKeys) ignoredKeys.push(keyPath);
    else addIssue(keyPath, `unknown key. The keys here are ${knownKeys.join(", ")}.`);
  }

  return { data: normalizeValue(tree, rootSchema, []), issues, ignoredKeys };
}
