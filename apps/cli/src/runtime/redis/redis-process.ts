import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { getEnvVariable } from "../../config/environment.ts";
import { readTextFile } from "../../config/read-text.ts";
import { UserError } from "../../terminal/user-error.ts";
import { connectToSocket, type SocketDirectory } from "./socket-directory.ts";

const LOG_FILE = "redis.log";
const SOCKET_FILE = "redis.sock";

export const getSocketPath = (directory: SocketDirectory): string => join(directory.address, SOCKET_FILE);

/** Paths are relative to Redis's working directory, so the socket path limit does not apply to that directory. */
export function getRedisArguments({ durable }: { durable: boolean }): string[] {
  return Object.entries({
    port: "0",
    unixsocket: SOCKET_FILE,
    unixsocketperm: "700",
    logfile: LOG_FILE,
    save: "",
    appendonly: durable ? "yes" : "no",
    appendfsync: "always",
    maxmemory: getEnvVariable("ERRAND_REDIS_MAXMEMORY") ?? "1gb",
    "maxmemory-policy": "noeviction",
  }).flatMap(([name, value]) => [`--${name}`, value]);
}

/** A separate process group keeps Ctrl-C from stopping Redis before the workers have requeued their runs. */
export const getSpawnOptions = (directory: SocketDirectory) => ({
  cwd: directory.path,
  detached: true,
  env: { PATH: process.env.PATH },
});

export const waitForClose = (socket: Socket): Promise<void> =>
  new Promise((resolve) => (socket.closed ? resolve() : socket.once("close", () => resolve())));

/** Connects to the Redis in `directory` once it has loaded its data. Returns undefined if none is running. */
export async function connectWhenLoaded(directory: SocketDirectory): Promise<Socket | undefined> {
  const socket = await connectToSocket(getSocketPath(directory));
  if (!socket) return undefined;
  const socketClosed = waitForClose(socket);
  while (!socket.closed) {
    socket.write("PING\r\n");
    const reply = await Promise.race([socketClosed, new Promise((resolve) => socket.once("data", resolve))]);
    if (String(reply).startsWith("+PONG")) return socket;
    await sleep(20);
  }
  return undefined;
}

export async function waitForStartup(child: ChildProcess, directory: SocketDirectory): Promise<Socket> {
  let exitReason: string | undefined;
  child.once("error", (error) => (exitReason = error.message));
  child.once("exit", (code, signal) => (exitReason = `exit ${signal ?? code}`));
  while (exitReason === undefined) {
    const socket = await connectWhenLoaded(directory);
    if (socket) return socket;
    await sleep(5);
  }
  const logPath = join(directory.path, LOG_FILE);
  const lastLines = readTextFile(logPath)?.trim().split("\n").slice(-3).join("\n");
  throw new UserError(
    `The private Redis did not start (${exitReason}).${lastLines ? ` ${logPath} ends:\n${lastLines}` : ""}`,
  );
}
