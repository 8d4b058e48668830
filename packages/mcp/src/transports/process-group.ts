import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { ServerConfig } from "@errand/protocol";

export interface ProcessGroup {
  child: ChildProcessWithoutNullStreams;
  /** Resolves once every process in the group has exited. */
  stop(): Promise<void>;
}

const EOF_GRACE_MS = 200;
const SIGTERM_GRACE_MS = 1000;

/**
 * A killed worker runs no cleanup, but the kernel closes its pipes. This script waits for that EOF, and then kills the
 * group. It runs in its own session, so that it survives a signal to the worker's process group.
 */
const WATCHDOG_SCRIPT = 'read group || exit; read _; kill -s TERM -- "-$group"; sleep 1; kill -s KILL -- "-$group"';

/** Starts a server as the leader of a new process group, since a launcher such as `npx` does not forward signals. */
export function startProcessGroup({ command = "", args = [], env, cwd }: ServerConfig): ProcessGroup {
  const { PATH, HOME } = process.env;
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT], {
    detached: true,
    env: { PATH },
    stdio: ["pipe", "ignore", "ignore"],
  });
  watchdog.on("error", () => {});
  watchdog.stdin?.on("error", () => {});

  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(command, args, { detached: true, cwd, env: { PATH, HOME, ...env } });
  } catch (error) {
    watchdog.stdin?.end();
    throw error;
  }
  const { pid } = child;
  if (pid === undefined) watchdog.stdin?.end();
  else watchdog.stdin?.write(`${pid}\n`);

  // "close" waits for the pipes too, so it covers a server that has outlived its launcher.
  const { promise: closePromise, resolve: onClose } = Promise.withResolvers();
  child.once("close", onClose);
  const waitForClose = (timeoutMs: number) =>
    new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, timeoutMs, false);
      void closePromise.then(() => {
        clearTimeout(timer);
        resolve(true);
      });
    });

  async function stopGroup(): Promise<void> {
    if (pid === undefined) return;
    child.stdin.end();
    if (!(await waitForClose(EOF_GRACE_MS))) {
      signalGroup(pid, "SIGTERM");
      await waitForClose(SIGTERM_GRACE_MS);
    }
    signalGroup(pid, "SIGKILL");
    watchdog.kill("SIGKILL");
    await waitForClose(SIGTERM_GRACE_MS);
    for (const pipe of child.stdio) pipe?.destroy();
  }

  return { child, stop: stopGroup };
}

function signalGroup(leaderPid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leaderPid, signal);
  } catch {
    // The group is already empty.
  }
}
