import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { ShutdownScope } from "../shutdown-scope.ts";
import { findRedisBinary } from "./binary.ts";
import { lockDirectory } from "./lock-directory.ts";
import {
  connectWhenLoaded,
  getRedisArguments,
  getSocketPath,
  getSpawnOptions,
  waitForClose,
  waitForStartup,
} from "./redis-process.ts";
import { openSocketDirectory } from "./socket-directory.ts";

const RESTART_DELAY_MS = 500;

/**
 * Starts the durable Redis of `dataDirectory` and restarts it if it exits. It survives a killed Errand process, and the
 * next one reuses it. Returns its socket path.
 */
export async function startPrivateRedis(dataDirectory: string, log: Logger, scope: ShutdownScope): Promise<string> {
  const directory = openSocketDirectory(join(dataDirectory, "redis"));
  scope.defer(directory.release);
  scope.defer(await lockDirectory(directory));

  async function connectOrSpawn(): Promise<Socket> {
    const existingConnection = await connectWhenLoaded(directory);
    if (existingConnection) return existingConnection;
    const child = spawn(findRedisBinary(), getRedisArguments({ durable: true }), {
      ...getSpawnOptions(directory),
      stdio: "ignore",
    });
    return waitForStartup(child, directory);
  }

  let connection = await connectOrSpawn();
  let isStopping = false;
  const sendShutdown = () => void connection.write("SHUTDOWN\r\n");

  async function superviseRedis(): Promise<void> {
    for (await waitForClose(connection); !isStopping; await waitForClose(connection)) {
      log.error("The private Redis stopped; starting it again");
      await sleep(RESTART_DELAY_MS);
      try {
        connection = await connectOrSpawn();
      } catch (error) {
        log.error((error as Error).message);
      }
      if (isStopping) sendShutdown();
    }
  }

  const supervision = superviseRedis();
  // Covers a forced exit, in which the deferred cleanup does not run.
  process.once("exit", sendShutdown);
  scope.defer(async () => {
    isStopping = true;
    sendShutdown();
    await supervision;
  });
  return getSocketPath(directory);
}
