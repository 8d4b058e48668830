import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ADMIN_KEY = "admin-key-of-the-tests-0123456789";
export const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, "webhook").toString("base64")}`;
export const SECRET_KEY = Buffer.alloc(32, "secret").toString("base64");

/** Returns the path of the built CLI. ERRAND_BIN overrides it, for example with an installed package's. */
export const getErrandBinPath = (): string =>
  process.env.ERRAND_BIN ?? fileURLToPath(new URL("../../../dist/errand.js", import.meta.url));

export interface ErrandOptions {
  /** The arguments, as "serve" or ["worker", "--until-idle"]. */
  command: string | string[];
  /** Written to errand.yaml in `cwd`: a string verbatim, any other value as JSON. */
  config?: unknown;
  /** Merged over PATH, HOME, PORT=0 and the three secrets above; undefined unsets one. Nothing else is inherited. */
  env?: Record<string, string | undefined>;
  /** Default: a temporary directory, which `stop` removes. */
  cwd?: string;
  stdin?: string;
  /** Node options, such as --cpu-prof. */
  nodeArgs?: string[];
  /** Default: `getErrandBinPath()`. */
  binPath?: string;
}

export interface ErrandExit {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface ErrandProcess {
  pid: number;
  cwd: string;
  child: ChildProcess;
  exited: Promise<ErrandExit>;
  /** Returns stdout and stderr so far, each truncated to about its last `MAX_LOG_CHARS` characters. */
  getLogs(): string;
  /** Sends SIGTERM, and removes the temporary directory. */
  stop(): Promise<ErrandExit>;
  /** Sends SIGKILL. `cwd` remains, as does a private Redis until another process reclaims and stops it. */
  kill(): Promise<ErrandExit>;
}

const MAX_LOG_CHARS = 4_000_000;

/** Spawns the built CLI without waiting for readiness. */
export function spawnErrand(options: ErrandOptions): ErrandProcess {
  const { command, config, env, cwd, stdin, nodeArgs = [], binPath = getErrandBinPath() } = options;
  if (!existsSync(binPath)) throw new Error(`${binPath} does not exist. Run: npm run build`);
  const directory = cwd ?? mkdtempSync(join(tmpdir(), "errand-process-"));
  if (config !== undefined) {
    writeFileSync(
      join(directory, "errand.yaml"),
      typeof config === "string" ? config : JSON.stringify(config, null, 2),
    );
  }
  const { PATH, HOME } = process.env;
  const secrets = { ERRAND_API_KEY: ADMIN_KEY, ERRAND_WEBHOOK_SECRET: WEBHOOK_SECRET, ERRAND_SECRET_KEY: SECRET_KEY };
  const child = spawn(process.execPath, [...nodeArgs, binPath, ...[command].flat()], {
    cwd: directory,
    env: { PATH, HOME, PORT: "0", ...secrets, ...env },
  });
  // A command that fails early never reads its input.
  child.stdin.on("error", () => {}).end(stdin);

  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
      if (output[name].length > 2 * MAX_LOG_CHARS) output[name] = output[name].slice(-MAX_LOG_CHARS);
    });
  }
  const exited = new Promise<ErrandExit>((resolve) => child.once("close", (code) => resolve({ code, ...output })));
  return {
    pid: child.pid as number,
    cwd: directory,
    child,
    exited,
    getLogs: () => output.stdout + output.stderr,
    async stop() {
      child.kill("SIGTERM");
      const exit = await exited;
      if (!cwd) rmSync(directory, { recursive: true, force: true });
      return exit;
    },
    kill() {
      child.kill("SIGKILL");
      return exited;
    },
  };
}

/** Runs a command until it exits. */
export async function runErrand(options: ErrandOptions): Promise<ErrandExit> {
  const errand = spawnErrand(options);
  await errand.exited;
  return errand.stop();
}

/** Starts `serve`, `api` or `worker`, and waits for it to log that it is ready. A worker without a port has no URL. */
export async function startErrand(options: ErrandOptions): Promise<ErrandProcess & { url: string }> {
  const errand = spawnErrand(options);
  const ready = new Promise<string>((resolve) => {
    errand.child.stdout?.on("data", function checkReadiness() {
      const line = /^.*"msg":"Ready.*\n/m.exec(errand.getLogs())?.[0];
      if (!line) return;
      errand.child.stdout?.off("data", checkReadiness);
      resolve(JSON.parse(line).url ?? "");
    });
  });
  const url = await Promise.race([ready, errand.exited]);
  if (typeof url === "string") return { ...errand, url };
  await errand.stop();
  throw new Error(`errand ${options.command} exited with ${url.code} before it was ready:\n${errand.getLogs()}`);
}
