import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { McpCall, McpToolOptions } from "./tools.ts";

export interface StdioCommand {
  command: string;
  args: string[];
}

/** The options are passed to the child process as JSON, so custom `tools` lose `run` and return "ok". */
export interface StdioServerOptions extends McpToolOptions {
  /** Default: `legacy`, on SDK 1.x. */
  kind?: "legacy" | "modern" | "modern-only";
  /** The URL of a module whose `tools` export replaces `tools`. The child imports it, so they keep `run`. */
  toolsModule?: string;
  /** Ignores both EOF on stdin and SIGTERM. */
  ignoresShutdown?: boolean;
  /** Runs under a parent process that does not forward signals, like `npx`. */
  useWrapperProcess?: boolean;
}

export interface StdioTestServer {
  /** To spread into a server's configuration. */
  config: StdioCommand;
  /** The calls that all of its processes received. A call's `fault` argument hangs or crashes the process. */
  getCalls(): (McpCall & { pid: number })[];
  /** Every process started so far, and those of them that still run. */
  getStartedPids(): number[];
  getRunningPids(): number[];
  /** Removes the call log. */
  close(): void;
}

const resolveModule = (path: string) => createRequire(import.meta.url).resolve(path);

/** The command that runs a TypeScript file. */
export const createNodeCommand = (file: string, ...args: string[]): StdioCommand => ({
  command: process.execPath,
  args: [file, ...args],
});

/** Treats a zombie as exited: a killed orphan remains one until init reaps it, and signal 0 still succeeds. */
export function isRunning(pid: number): boolean {
  if (process.platform !== "linux")
    return /^[^Z]/.test(String(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout));
  try {
    return !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

/** Configures a real stdio MCP server. The consumer of `config` spawns the processes. */
export function createStdioMcpServer(options: StdioServerOptions = {}): StdioTestServer {
  const directory = mkdtempSync(join(tmpdir(), "errand-mcp-"));
  const logFile = join(directory, "calls.jsonl");
  writeFileSync(logFile, "");
  const serverCommand = createNodeCommand(
    fileURLToPath(new URL("./stdio-main.ts", import.meta.url)),
    logFile,
    JSON.stringify(options),
  );
  const readLogEntries = (): { pid: number; call?: McpCall }[] =>
    readFileSync(logFile, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const getStartedPids = () => readLogEntries().flatMap(({ pid, call }) => (call ? [] : [pid]));
  return {
    config: options.useWrapperProcess
      ? { command: "sh", args: ["-c", '"$@"; exit', "sh", serverCommand.command, ...serverCommand.args] }
      : serverCommand,
    getCalls: () => readLogEntries().flatMap(({ pid, call }) => (call ? [{ ...call, pid }] : [])),
    getStartedPids,
    getRunningPids: () => getStartedPids().filter(isRunning),
    close: () => rmSync(directory, { recursive: true, force: true }),
  };
}

/** The official `@modelcontextprotocol/server-filesystem`, restricted to `directories`. */
export const createFilesystemServerCommand = (...directories: string[]): StdioCommand => ({
  command: process.execPath,
  args: [resolveModule("@modelcontextprotocol/server-filesystem/dist/index.js"), ...directories],
});

/** The official `@modelcontextprotocol/server-everything`. */
export const createEverythingServerCommand = (): StdioCommand => ({
  command: process.execPath,
  args: [resolveModule("@modelcontextprotocol/server-everything/dist/index.js"), "stdio"],
});
