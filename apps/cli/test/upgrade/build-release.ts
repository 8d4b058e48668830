import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Release 0.1.2, the last one that stores format 1. */
const RELEASE_COMMIT = "a65cb02";

/** Builds that release from this repository's history, once per machine, and sets RELEASE_BIN to its command. */
export default function buildRelease({ rootDir }) {
  // Not under node_modules, where that release's build does not work.
  const directory = join(tmpdir(), `errand-release-${RELEASE_COMMIT}-${process.getuid()}`);
  process.env.RELEASE_BIN = join(directory, "dist/errand.js");
  if (existsSync(process.env.RELEASE_BIN)) return;

  const buildDirectory = `${directory}-${process.pid}`;
  mkdirSync(buildDirectory);
  try {
    const repositoryRoot = join(rootDir, "../../../..");
    const archive = execFileSync("git", ["archive", RELEASE_COMMIT], { cwd: repositoryRoot, maxBuffer: 2 ** 26 });
    execFileSync("tar", ["-x"], { cwd: buildDirectory, input: archive });
    execFileSync("npm", ["run", "prepare"], { cwd: buildDirectory, stdio: ["ignore", "ignore", "inherit"] });
    rmSync(directory, { recursive: true, force: true });
    renameSync(buildDirectory, directory);
  } finally {
    rmSync(buildDirectory, { recursive: true, force: true });
  }
}
