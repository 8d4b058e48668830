import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../terminal/user-error.ts";
import { connectToSocket, type SocketDirectory } from "./socket-directory.ts";

const LOCK_NAME_PATTERN = /^held-(\d+)-\w+$/;
const MAX_ATTEMPTS = 5;

/**
 * Locks `directory`, so that two Redis processes never share one append-only file. A lock is a listening socket, which
 * the kernel closes when its process exits, so it cannot go stale. Each process listens before it scans for other
 * locks, so of two that race, at least one detects the other. Returns the unlock function.
 */
export async function lockDirectory(directory: SocketDirectory): Promise<() => void> {
  for (let attempt = 1; ; attempt++) {
    const lockName = `held-${process.pid}-${randomBytes(3).toString("hex")}`;
    const server = createServer((socket) => socket.destroy()).listen(join(directory.address, lockName));
    await once(server, "listening");
    const holderPid = await findLockHolder(directory, lockName);
    if (holderPid === undefined) return () => void server.close();
    server.close();
    if (attempt === MAX_ATTEMPTS) {
      throw new UserError(
        `Another Errand (process ${holderPid}) is using ${directory.path}. Stop it, or set ERRAND_DATA_DIR to another ` +
          "directory. Processes that share their runs need REDIS_URL.",
      );
    }
    // Both racing processes may have released their locks, so retry after a random delay.
    await sleep(Math.random() * 200);
  }
}

async function findLockHolder(directory: SocketDirectory, lockName: string): Promise<string | undefined> {
  for (const name of readdirSync(directory.path).filter((name) => LOCK_NAME_PATTERN.test(name) && name !== lockName)) {
    const socket = await connectToSocket(join(directory.address, name));
    socket?.destroy();
    if (socket) return LOCK_NAME_PATTERN.exec(name)?.[1];
    rmSync(join(directory.path, name), { force: true });
  }
  return undefined;
}
