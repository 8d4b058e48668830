// @ts-check
import { cpSync, mkdtempDisposableSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { ROOT } from "./workspace.js";

const protocolRequire = createRequire(join(ROOT, "packages/protocol/package.json"));

/**
 * Resolves zod to its ES module declarations. Its `types` condition names CommonJS ones, which cannot be bundled.
 * @type {import("rolldown").Plugin}
 */
const zodEsmTypingsPlugin = {
  name: "zod-esm-typings",
  resolveId: {
    order: "pre",
    filter: { id: /^zod(\/|$)/ },
    handler: (specifier) => protocolRequire.resolve(specifier).replace(/\.cjs$/, ".d.ts"),
  },
};

/**
 * Copies the client and the protocol into a standalone project in `directory`. Neither TypeScript nor the plugin
 * emits declarations for sources under node_modules, where a package manager may put the clone of a git dependency.
 * @param {string} directory
 */
function createClientProject(directory) {
  for (const name of ["client", "protocol"]) {
    cpSync(join(ROOT, "packages", name, "src"), join(directory, name), { recursive: true });
    symlinkSync(join(ROOT, "packages", name, "node_modules"), join(directory, name, "node_modules"));
  }
  const compilerOptions = {
    declaration: true,
    typeRoots: [join(ROOT, "node_modules/@types")],
    paths: { "@errand/protocol": ["./protocol/index.ts"] },
  };
  const tsconfig = { extends: join(ROOT, "tsconfig.base.json"), compilerOptions };
  writeFileSync(join(directory, "tsconfig.json"), JSON.stringify(tsconfig));
}

/**
 * Writes `outdir`/client.d.ts. The published package has no dependencies, so the file includes zod's declarations.
 * @param {string} outdir
 */
export async function buildClientTypings(outdir) {
  using project = mkdtempDisposableSync(join(realpathSync(tmpdir()), "errand-typings-"));
  createClientProject(project.path);
  await build({
    cwd: project.path,
    input: { client: "client/index.ts" },
    // Without `typecheck`, a type that cannot be serialized silently becomes `any`.
    plugins: [zodEsmTypingsPlugin, dts({ cwd: project.path, dtsOnly: true, typecheck: true })],
    output: { dir: outdir },
    checks: { bundlerTimings: false },
    // The default region comments would contain machine-specific paths.
    experimental: { attachDebugInfo: "none" },
  });
}
