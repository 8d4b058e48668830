import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { createCertificate } from "../../packages/testkit/src/certificate.ts";
import { startRedis } from "../../packages/testkit/src/redis/start-redis.ts";
import { compileProgram, temporaryDirectory } from "./compile.ts";
import type { MockControls } from "./mocks/main.ts";
import { createRemote, type Remote } from "./remote.ts";
import type { ProbeControls } from "./workers/probe.ts";
import { MODEL, type WorkerSettings, type Workload } from "./workload.ts";

/** Nothing else is inherited, so no proxy, tracing or telemetry setting reaches a contender. */
const ENVIRONMENT = {
  PATH: process.env.PATH,
  NODE_ENV: "production",
  // Errand enables Node's compile cache itself, so enable it for the peers too.
  NODE_COMPILE_CACHE: join(temporaryDirectory, "compile-cache"),
};

export interface Program {
  probe: Remote<ProbeControls>;
  hasExited(): boolean;
  readLog(): string;
  stop(): Promise<void>;
}

/** What all contenders share: one Redis, one gateway and one MCP server. */
export interface Fixture {
  workload: Workload;
  redis: Redis;
  callMocks: Remote<MockControls>;
  mockUrl: string;
  workerSettings: Omit<WorkerSettings, "queue" | "concurrency">;
  /** Spawns Node with `args`, the probe preloaded and output sent to a file. Stopped when the fixture is disposed. */
  startProgram(args: string[], env?: NodeJS.ProcessEnv): Program;
  defer(cleanup: () => unknown): void;
}

export interface FixtureOptions extends Workload {
  appendfsync?: "everysec" | "always";
}

export async function withFixture<Result>(
  { appendfsync = "everysec", ...workload }: FixtureOptions,
  callback: (fixture: Fixture) => Promise<Result>,
): Promise<Result> {
  await using stack = new AsyncDisposableStack();
  let processCount = 0;
  const defer = (cleanup: () => unknown) => stack.defer(async () => void (await cleanup()));
  const directory = mkdtempSync(join(temporaryDirectory, "fixture-"));
  const certificate = workload.transport === "https" ? join(directory, "loopback.pem") : undefined;
  if (certificate) writeFileSync(certificate, await createCertificate());

  function spawnNode(args: string[], env?: NodeJS.ProcessEnv) {
    const logFile = join(directory, `${processCount++}.log`);
    const output = openSync(logFile, "w");
    const child = spawn(process.execPath, args, {
      cwd: directory,
      env: { ...ENVIRONMENT, NODE_EXTRA_CA_CERTS: certificate, ...env },
      stdio: ["ignore", output, output, "ipc"],
    });
    closeSync(output);
    const exited = once(child, "exit");
    async function stop(): Promise<void> {
      child.kill();
      await exited;
    }
    defer(stop);
    const hasExited = () => child.exitCode !== null || child.signalCode !== null;
    return { child, stop, hasExited, readLog: () => readFileSync(logFile, "utf8") };
  }

  // An AOF rewrite would fork Redis during one contender's round.
  const server = await startRedis({ args: ["--appendfsync", appendfsync, "--auto-aof-rewrite-percentage", "0"] });
  defer(server.stop);
  const redis = new Redis(server.url, { maxRetriesPerRequest: null });
  defer(() => redis.disconnect());
  const mockArgs = [join(import.meta.dirname, "mocks/main.ts"), JSON.stringify({ workload, certificate })];
  const callMocks = createRemote<MockControls>(spawnNode(mockArgs).child);
  const mockUrl = await callMocks("getUrl");
  const probe = ["--expose-gc", "--import", compileProgram("workers/probe.ts")];

  return await callback({
    workload,
    redis,
    callMocks,
    mockUrl,
    workerSettings: {
      redisUrl: server.url,
      maxSteps: Math.max(12, workload.modelCalls),
      model: { base_url: `${mockUrl}/v1`, api_key: "key-of-the-benchmark", default: MODEL },
      server:
        workload.transport === "stdio"
          ? { command: process.execPath, args: [join(import.meta.dirname, "mocks/stdio.ts"), JSON.stringify(workload)] }
          : { url: `${mockUrl}/mcp` },
    },
    startProgram(args, env) {
      const { child, ...program } = spawnNode([...probe, ...args], env);
      return { ...program, probe: createRemote(child) };
    },
    defer,
  });
}
