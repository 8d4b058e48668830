import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, buildSync } from "esbuild";

const SOURCE_DIRECTORY = fileURLToPath(new URL(".", import.meta.url));

/** Inside node_modules, so that compiled programs resolve the peers. Removed on exit. */
export const temporaryDirectory = (() => {
  const cache = join(SOURCE_DIRECTORY, "../node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const directory = mkdtempSync(join(cache, "speed-"));
  process.on("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
})();

const compiledFiles = new Set<string>();

/** Compiles a measured program to JavaScript. Node's type stripping would add to its startup time and memory. */
export function compileProgram(source: string, { packages = "external" }: Pick<BuildOptions, "packages"> = {}): string {
  const outfile = join(temporaryDirectory, packages, source.replace(/\.ts$/, ".mjs"));
  if (compiledFiles.has(outfile)) return outfile;
  buildSync({
    entryPoints: [join(SOURCE_DIRECTORY, source)],
    outfile,
    packages,
    bundle: true,
    platform: "node",
    format: "esm",
    minify: packages === "bundle",
    logLevel: "error",
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  compiledFiles.add(outfile);
  return outfile;
}
