// @ts-check
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT, runCommand } from "./workspace.js";

/** npm scripts have this directory on their PATH, and the built CLI searches it too. */
const LOCAL_BIN = join(ROOT, "node_modules/.bin");

/** @param {string} program */
const isOnPath = (program) =>
  [...(process.env.PATH ?? "").split(delimiter), LOCAL_BIN].some((directory) => existsSync(join(directory, program)));

function installFromCondaForge() {
  const prefix = join(ROOT, "node_modules/.cache/redis");
  runCommand([
    "micromamba",
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--channel",
    "conda-forge",
    "redis-server",
  ]);
  rmSync(join(LOCAL_BIN, "redis-server"), { force: true });
  symlinkSync(join(prefix, "bin/redis-server"), join(LOCAL_BIN, "redis-server"));
}

function installWithApt() {
  runCommand(["apt-get", "update", "-qq"]);
  runCommand(["apt-get", "install", "-y", "-qq", "redis-server"], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

/** Installs Redis if it is missing, or prints the install command. Never throws: the build is usable without it. */
export function provideRedis() {
  if (isOnPath("redis-server") || isOnPath("valkey-server")) return;
  const installers = [
    { name: "Homebrew", isAvailable: isOnPath("brew"), install: () => runCommand(["brew", "install", "redis"]) },
    { name: "micromamba", isAvailable: isOnPath("micromamba"), install: installFromCondaForge },
    { name: "apt", isAvailable: isOnPath("apt-get") && process.getuid?.() === 0, install: installWithApt },
  ];
  for (const { name, install } of installers.filter(({ isAvailable }) => isAvailable)) {
    console.error(`No redis-server or valkey-server on PATH. Installing Redis with ${name}`);
    try {
      return install();
    } catch (error) {
      console.error(/** @type {Error} */ (error).message);
    }
  }
  const command = isOnPath("apt-get")
    ? "sudo apt-get install redis-server"
    : isOnPath("dnf")
      ? "sudo dnf install valkey"
      : "brew install redis";
  console.error(`Errand needs redis-server or valkey-server on PATH. Install it with:\n\n  ${command}\n`);
}
