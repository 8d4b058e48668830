import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ShutdownScope } from "../shutdown-scope.ts";
import { findRedisBinary } from "./binary.ts";
import { getRedisArguments, getSocketPath, getSpawnOptions, waitForStartup } from "./redis-process.ts";
import { openSocketDirectory } from "./socket-directory.ts";

/**
 * No later process reuses this Redis, so a shell stops it and removes its directory when the stdin pipe closes, which
 * also happens on SIGKILL. Redis writes its log during shutdown, so the directory is removed after it exits.
 */
const WATCHDOG_SCRIPT = `
directory=$1; shift
exec 3<&0
"$@" & redis=$!
{ read -r _ <&3; kill "$redis"; while kill -0 "$redis"; do sleep 0.02; done; rm -rf "$directory"; } & cleaner=$!
wait "$redis" && wait "$cleaner"`;

/** Starts a Redis that exits with this process. Returns its socket path. */
export async function startTemporaryRedis(scope: ShutdownScope): Promise<string> {
  const commandLine = [findRedisBinary(), ...getRedisArguments({ durable: false })];
  const directory = openSocketDirectory(mkdtempSync(join(tmpdir(), "errand-")));
  scope.defer(directory.release);
  const shell = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT, "errand-redis", directory.path, ...commandLine], {
    ...getSpawnOptions(directory),
    stdio: ["pipe", "ignore", "ignore"],
  });
  const exited = once(shell, "exit");
  scope.defer(async () => {
    shell.stdin.end();
    await exited;
  });
  (await waitForStartup(shell, directory)).destroy();
  return getSocketPath(directory);
}
