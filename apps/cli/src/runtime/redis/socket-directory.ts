import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";

/** A socket path must fit in 104 bytes on macOS, and clients parse it as part of a URL. */
const SOCKET_SAFE_PATH_PATTERN = /^[\w./-]{1,80}$/;

export interface SocketDirectory {
  path: string;
  /** A short, URL-safe path to the same directory, for socket addresses. */
  address: string;
  release(): void;
}

/** Creates `path` with mode 0700, which is the only access control on the sockets in it. */
export function openSocketDirectory(path: string): SocketDirectory {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  chmodSync(path, 0o700);
  if (SOCKET_SAFE_PATH_PATTERN.test(path)) return { path, address: path, release() {} };
  // Not under TMPDIR, which can be too long itself.
  const symlinkDirectory = mkdtempSync("/tmp/errand-");
  const address = join(symlinkDirectory, "data");
  symlinkSync(path, address);
  return { path, address, release: () => rmSync(symlinkDirectory, { recursive: true, force: true }) };
}

/** Returns undefined if nothing listens at `address`. */
export async function connectToSocket(address: string): Promise<Socket | undefined> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
  // A crashed peer resets the connection; callers handle the "close" event that follows.
  return socket.on("error", () => {});
}
