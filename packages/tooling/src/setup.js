// @ts-check
// Installs dependencies and builds. It runs before the install, so it imports only Node's built-in modules.
// This file and the build are JavaScript: `prepare` may run under node_modules, where Node does not strip types.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { provideRedis } from "./provide-redis.js";
import { listSourceFiles, listWorkspaces, ROOT, runCommand } from "./workspace.js";

const PNPM = "pnpm@12.31.0";

/**
 * Calls `runStep` unless `outputFile` exists and `stampFile` contains the current hash of `inputs`.
 * @param {{ stampFile: string, inputs: string[], outputFile: string }} step
 * @param {() => void} runStep
 */
function runIfStale({ stampFile, inputs, outputFile }, runStep) {
  const hash = createHash("sha256").update(PNPM);
  for (const file of inputs) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(outputFile) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === digest) return;
  rmSync(stampFile, { force: true });
  runStep();
  writeFileSync(stampFile, digest);
}

function installDependencies() {
  console.error(`Installing dependencies with ${PNPM}`);
  const npmExec = ["npm", "exec", "--yes", "--global=false", "--dry-run=false", "--ignore-scripts=false", "--"];
  // Without scripts pnpm cannot re-enter `prepare`, and no dependency needs one.
  runCommand([...npmExec, PNPM, "install", "--frozen-lockfile", "--ignore-scripts"], {
    env: { ...process.env, CI: "true", NODE_ENV: "development" },
  });
}

function setUp() {
  const isPrepareScript = process.env.npm_lifecycle_event === "prepare";
  // A manual `pnpm install` or `pnpm add` is already installing the dependencies.
  if (isPrepareScript && process.env.npm_config_user_agent?.startsWith("pnpm/")) return;

  const manifests = [
    ...["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"],
    ...listWorkspaces().map((workspace) => `${workspace}/package.json`),
  ].map((file) => join(ROOT, file));
  const modulesDirectory = join(ROOT, "node_modules");
  runIfStale(
    {
      stampFile: join(modulesDirectory, ".inputs"),
      inputs: manifests,
      outputFile: join(modulesDirectory, ".bin/esbuild"),
    },
    installDependencies,
  );

  const dist = join(ROOT, "dist");
  const sources = [...manifests, ...listWorkspaces().flatMap((workspace) => listSourceFiles(join(ROOT, workspace)))];
  runIfStale({ stampFile: join(dist, ".inputs"), inputs: sources, outputFile: join(dist, "errand.js") }, () => {
    console.error("Building Errand");
    runCommand([process.execPath, "packages/tooling/src/build.js"]);
  });

  // Installing Errand as a dependency must not install system packages.
  if (!isPrepareScript) provideRedis();
}

try {
  setUp();
} catch (error) {
  console.error(`Setup failed: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
