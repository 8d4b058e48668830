import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findFreePort } from "../http-server.ts";

export interface RedisProcess {
  url: string;
  port: number;
  /** Changes on a restart. */
  readonly pid: number;
  dataDirectory: string;
  /** Sends one inline command, and returns the first chunk of the raw RESP reply. */
  sendCommand(...commandArgs: (string | number)[]): Promise<string>;
  /** Simulates a crash: sends SIGKILL and keeps the data directory. */
  kill(): Promise<void>;
  /** Kills the process if it is running, then starts it with the same port and data directory. */
  restart(): Promise<void>;
  /** Kills the process and removes its data directory. */
  stop(): Promise<void>;
}

const DURABILITY_ARGS = [
  "--appendonly",
  "yes",
  "--appendfsync",
  "always",
  "--save",
  "",
  "--maxmemory-policy",
  "noeviction",
];

/** Starts a dedicated Redis that a test may crash, pause or fill. It is durable unless `args` override that. */
export async function startRedis({ args = [] }: { args?: string[] } = {}): Promise<RedisProcess> {
  const binary = ["redis-server", "valkey-server"].find((name) => spawnSync(name, ["--version"]).status === 0);
  if (!binary) throw new Error("Neither redis-server nor valkey-server is on PATH. `npm test` installs one.");
  const dataDirectory = await mkdtemp(join(tmpdir(), "errand-redis-"));
  const port = await findFreePort();
  const allArgs = ["--bind", "127.0.0.1", "--port", String(port), "--dir", dataDirectory, ...DURABILITY_ARGS, ...args];
  let child = await spawnRedis(binary, allArgs);

  async function kill(): Promise<void> {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    dataDirectory,
    get pid() {
      return child.pid as number;
    },
    async sendCommand(...commandArgs) {
      const socket = connect(port, "127.0.0.1");
      socket.write(`${commandArgs.join(" ")}\r\n`);
      const [reply] = await once(socket, "data");
      socket.destroy();
      return String(reply);
    },
    kill,
    async restart() {
      await kill();
      child = await spawnRedis(binary, allArgs);
    },
    async stop() {
      await kill();
      await rm(dataDirectory, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

function spawnRedis(binary: string, args: string[]): Promise<ChildProcess> {
  const child = spawn(binary, args, { stdio: ["ignore", "pipe", "pipe"] });
  return new Promise((resolve, reject) => {
    let log = "";
    for (const output of [child.stdout, child.stderr]) {
      output.on("data", (chunk) => {
        log = (log + chunk).slice(-4000);
        if (/ready to accept connections/i.test(log)) resolve(child);
      });
    }
    child.once("error", reject);
    child.once("close", () => reject(new Error(`${binary} did not start:\n${log}`)));
  });
}
