import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../../terminal/user-error.ts";

/** Where a clone's setup script links the Redis that it installed, relative to the bundle in dist/. */
const LOCAL_BIN_DIRECTORY = fileURLToPath(new URL("../node_modules/.bin", import.meta.url));

export function findRedisBinary(): string {
  const directories = [...(process.env.PATH ?? "").split(delimiter).filter(Boolean), LOCAL_BIN_DIRECTORY];
  const binaryPath = ["redis-server", "valkey-server"]
    .flatMap((name) => directories.map((directory) => resolve(directory, name)))
    .find((file) => existsSync(file));
  if (binaryPath) return binaryPath;
  const command = process.platform === "darwin" ? "brew install redis" : "sudo apt-get install redis-server";
  throw new UserError(
    `No redis-server or valkey-server was found on PATH. Add its directory, or install one with: ${command}`,
  );
}
