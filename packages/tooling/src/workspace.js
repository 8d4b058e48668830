// @ts-check
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Returns the relative path of every workspace package, such as `apps/api`. */
export function listWorkspaces() {
  return ["apps", "packages"]
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
    .filter((workspace) => existsSync(join(ROOT, workspace, "package.json")));
}

/**
 * Lists the files under `directory` recursively, excluding node_modules, dist and test.
 * @param {string} directory
 * @returns {string[]}
 */
export function listSourceFiles(directory) {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    if (["node_modules", "dist", "test"].includes(entry.name)) return [];
    return entry.isDirectory() ? listSourceFiles(join(directory, entry.name)) : [join(directory, entry.name)];
  });
}

/**
 * Output goes to stderr, because callers of `npm pack` read the tarball's name from stdout.
 * @param {string[]} commandLine
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runCommand([command = "", ...args], options) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0)
    throw new Error(`\`${[command, ...args].join(" ")}\` failed: ${error?.message ?? `exit ${status}`}`);
}
