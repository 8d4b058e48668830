import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { type ServerConfig, type ToolUse, truncateEnd } from "@errand/protocol";
import { createEntryFilter } from "./entry-filter.ts";
import { PathResolver } from "./path-resolver.ts";

/** A string in a call's arguments. `name` is the nearest property name, or "" if the string is a property name. */
type StringArgument = { name: string; value: string };

/** Linux's PATH_MAX. */
const MAX_PATH_LENGTH = 4096;
const MAX_QUOTED_LENGTH = 200;
/** From this many strings on, listing the base directories is cheaper than one lookup for each string. */
const MIN_FILTERED_STRING_COUNT = 16;
/** Lookups are synchronous, so a check yields to the event loop at this interval. */
const YIELD_INTERVAL_MS = 5;
/** Matches every string for which `listAbsolutePaths` returns a path without a base directory. */
const ABSOLUTE_PATH_PATTERN = /^[\s"']*(?:[/~]|file:|view-source:)/i;
const PATH_NAME_PATTERN = /path|file|dir|folder|source|src|dest|target|ur[il]|cwd|^(from|to)$/i;
/** The value of such an argument is text or an exclusion, even if it is ".env", as in a `.gitignore`. */
const TEXT_NAME_PATTERN =
  /^((old|new)_?(text|str|string)|contents?|body|title|message|description|comment|query|(exclude|ignore)\w*)$/i;
/** Such a tool also acts on everything below a directory that it is given. */
const RECURSIVE_TOOL_PATTERN =
  /(^|[^a-z])(move|mv|rename|delete|remove|rm|rmdir|copy|cp|zip|archive|compress)([^a-z]|$)/;
const DESTINATION_NAME_PATTERN = /dest|output|cwd|repo|^to$/i;

/** Returns the reason for denying `use` if one of its arguments resolves to, or into, one of `protectedPaths`. */
export async function checkProtectedPaths(
  { tool, arguments: args }: ToolUse,
  server: ServerConfig,
  protectedPaths: readonly string[],
): Promise<string | undefined> {
  if (protectedPaths.length === 0) return undefined;
  // The working directory of a remote server is unknown, so only its absolute paths are checked.
  const canBeRelative = (name: string) => server.url === undefined && !TEXT_NAME_PATTERN.test(name);
  const candidates = listStringArguments(
    args,
    (name, value) => canBeRelative(name) || ABSOLUTE_PATH_PATTERN.test(value),
  );
  if (candidates.length === 0) return undefined;

  const resolver = new PathResolver();
  const isRecursiveTool = RECURSIVE_TOOL_PATTERN.test(tool.name.replace(/\B[A-Z](?=[a-z])/g, "_$&").toLowerCase());
  const baseDirectories = server.url === undefined ? listBaseDirectories(server, resolver) : [];
  const targets = listResolutions(protectedPaths, resolver);

  function isProtected(path: string, name: string): boolean {
    const isPathArgument = PATH_NAME_PATTERN.test(name);
    const includesDescendants = isRecursiveTool && isPathArgument && !DESTINATION_NAME_PATTERN.test(name);
    for (const target of targets) {
      const pathBelow = resolver.getPathBelow(target, path);
      // A sentence can begin with a protected path.
      if (pathBelow !== undefined && (isPathArgument || !/\s/.test(pathBelow))) return true;
      if (includesDescendants && resolver.getPathBelow(path, target) !== undefined) return true;
    }
    return false;
  }

  const mayBeProtected =
    candidates.length >= MIN_FILTERED_STRING_COUNT
      ? await createCandidateFilter(baseDirectories, targets, resolver)
      : undefined;
  let yieldTime = performance.now() + YIELD_INTERVAL_MS;
  for (const { name, value } of candidates) {
    if (performance.now() > yieldTime) {
      await yieldToEventLoop();
      yieldTime = performance.now() + YIELD_INTERVAL_MS;
    }
    if (mayBeProtected?.(value) === false) continue;
    const paths = listAbsolutePaths(value, canBeRelative(name) ? baseDirectories : [], server);
    for (const path of listResolutions(paths, resolver)) {
      if (!isProtected(path, name)) continue;
      const argument = `${name ? `The argument "${name}"` : "A property name"} (${JSON.stringify(truncateEnd(value, MAX_QUOTED_LENGTH))})`;
      return `${argument} refers to Errand's data directory or its .env file, which no tool may access.`;
    }
  }
  return undefined;
}

/**
 * A name that no base directory contains can be protected only if it is a segment of a target that does not exist yet, or
 * if a base directory is itself protected. Returns undefined in the second case.
 */
async function createCandidateFilter(baseDirectories: string[], targets: string[], resolver: PathResolver) {
  for (const directory of listResolutions(baseDirectories, resolver)) {
    for (const target of targets) if (resolver.getPathBelow(target, directory) !== undefined) return undefined;
  }
  return createEntryFilter(
    baseDirectories,
    targets.flatMap((target) => target.split("/")),
  );
}

/** The distinct strings that satisfy `predicate`. Iterative, since the depth of `args` is not limited. */
function listStringArguments(args: unknown, predicate: (name: string, value: string) => boolean): StringArgument[] {
  const stringArguments: StringArgument[] = [];
  const valuesByName = new Map<string, Set<string>>();
  const containers: { name: string; value: object }[] = [];
  function visitValue(name: string, value: unknown): void {
    if (typeof value === "object" && value !== null) containers.push({ name, value });
    if (typeof value !== "string" || !value || !predicate(name, value)) return;
    const values = valuesByName.getOrInsertComputed(name, () => new Set());
    if (!values.has(value)) stringArguments.push({ name, value });
    values.add(value);
  }
  visitValue("", args);
  for (const { name, value } of containers) {
    if (Array.isArray(value)) for (const item of value) visitValue(name, item);
    else {
      for (const [key, item] of Object.entries(value)) {
        visitValue("", key);
        visitValue(key, item);
      }
    }
  }
  return stringArguments;
}

/** The server's working directory, and the directories that its arguments and environment variables name. */
function listBaseDirectories(server: ServerConfig, resolver: PathResolver): string[] {
  const cwd = resolver.resolveSymlinks(resolve(server.cwd ?? "."));
  const settings = [...(server.args ?? []), ...Object.values(server.env ?? {})];
  const candidates = settings
    .filter((setting) => setting.length <= MAX_PATH_LENGTH)
    .flatMap((setting) => [setting, ...setting.replace(/^[\w-]+=/, "").split(/[,:](?!\/\/)/)])
    .map((setting) => resolve(cwd, expandPath(setting, server)));
  const directories = [cwd];
  for (const path of new Set(candidates)) if (path !== cwd && resolver.isDirectory(path)) directories.push(path);
  return directories;
}

function expandPath(value: string, { env }: ServerConfig): string {
  const fileUrl = /^\s*(?:view-source:)?(file:.*)/is.exec(value)?.[1];
  if (fileUrl) return unescapeUrl(URL.parse(fileUrl)?.pathname ?? value);
  return value.replace(/^~(?=\/|$)/, () => env?.HOME ?? homedir());
}

/** Every path that a server could take `value` to mean. The paths are not normalized. */
function listAbsolutePaths(value: string, baseDirectories: readonly string[], server: ServerConfig): string[] {
  const unquotedValue = value.trim().replace(/^["']|["']$/g, "") || value;
  return [...new Set([value, unquotedValue].map((variant) => expandPath(variant, server)))].flatMap((path) => [
    ...(isAbsolute(path) ? [path] : []),
    // An absolute path too, since some servers present their directory as "/".
    ...baseDirectories.map((directory) => `${directory}/${path}`),
  ]);
}

/** A server may remove ".." before it follows symbolic links, or leave both to the kernel. */
function listResolutions(absolutePaths: readonly string[], resolver: PathResolver): string[] {
  const resolutions = new Set<string>();
  for (const path of absolutePaths) {
    // Normalization cannot shorten the last segment.
    if (path.length - path.lastIndexOf("/") > MAX_PATH_LENGTH) continue;
    const normalizedPath = resolve(path);
    if (normalizedPath.length > MAX_PATH_LENGTH) continue;
    resolutions.add(normalizedPath).add(resolver.resolveSymlinks(normalizedPath));
    if (path.includes("..") && path.length <= 2 * MAX_PATH_LENGTH) resolutions.add(resolver.resolveSymlinks(path));
  }
  return [...resolutions];
}
