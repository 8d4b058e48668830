// The peer frameworks are large and only the benchmarks need them, so they are installed on first use.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";

const lockfile = new URL("package-lock.json", import.meta.url);
const installedLockfile = new URL("node_modules/.installed-lock.json", import.meta.url);

if (!existsSync(installedLockfile) || !readFileSync(installedLockfile).equals(readFileSync(lockfile))) {
  console.error("Installing the frameworks to compare with");
  const { status } = spawnSync(
    "npm",
    ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"],
    {
      cwd: new URL(".", import.meta.url),
      stdio: ["ignore", process.stderr, process.stderr],
    },
  );
  if (status === 0) copyFileSync(lockfile, installedLockfile);
  else process.exitCode = 1;
}
