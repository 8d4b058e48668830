// @ts-check
// Usage: node packages/tooling/src/build.js [OUTDIR] [--only cli,client,schema,dashboard]
import { chmodSync, cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import * as esbuild from "esbuild";
import { buildClientTypings } from "./build-typings.js";
import { collectLicenceNotices } from "./licence-notices.js";
import { ROOT, runCommand } from "./workspace.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: "string" } } });
const outdir = resolve(positionals[0] ?? join(ROOT, "dist"));

/** @satisfies {esbuild.BuildOptions} */
const COMMON_OPTIONS = { absWorkingDir: ROOT, bundle: true, format: "esm", target: "node26", logLevel: "warning" };

/**
 * Drops zod's other locales, which would be a tenth of the code that a worker parses at startup.
 * @type {esbuild.Plugin}
 */
const zodEnglishLocalePlugin = {
  name: "zod-english-locale",
  setup: (build) =>
    build.onLoad({ filter: /zod\/v4\/locales\/index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

async function buildCli() {
  for (const file of readdirSync(outdir)) if (/^chunk-.+\.js$/.test(file)) rmSync(join(outdir, file));
  const { metafile } = await esbuild.build({
    ...COMMON_OPTIONS,
    entryPoints: { errand: "apps/cli/src/main.ts", "schema-thread": "packages/loop/src/json/schema/schema-thread.ts" },
    outdir,
    platform: "node",
    // ES modules can be tree-shaken, and jsonc-parser's other build cannot be bundled.
    mainFields: ["module", "main"],
    // Each command is a dynamic import, so a process parses only the chunks that its command needs.
    // The chunks are siblings of errand.js, so `import.meta.url` resolves to the same directory in all of them.
    splitting: true,
    chunkNames: "chunk-[hash]",
    // Identifiers are not minified and lines are short, to keep stack traces and profiles readable.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    legalComments: "none",
    metafile: true,
    plugins: [zodEnglishLocalePlugin],
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  assertNoDynamicCommonJsImport(metafile);
  rmSync(join(outdir, "lua"), { recursive: true, force: true });
  cpSync(join(ROOT, "packages/store/src/lua"), join(outdir, "lua"), { recursive: true });
  chmodSync(join(outdir, "errand.js"), 0o755);
  writeFileSync(join(outdir, "THIRD-PARTY-LICENSES.txt"), collectLicenceNotices(Object.keys(metafile.inputs)));
}

/**
 * In a split bundle, `import()` of a CommonJS package exposes only `default`, which tests of the source miss.
 * @param {esbuild.Metafile} metafile
 */
function assertNoDynamicCommonJsImport({ inputs }) {
  for (const [file, { imports }] of Object.entries(inputs)) {
    const dynamicImport = imports.find(({ kind, path }) => kind === "dynamic-import" && inputs[path]?.format === "cjs");
    if (!dynamicImport || file.includes("node_modules")) continue;
    throw new Error(
      `${file} imports ${dynamicImport.original} (CommonJS) dynamically. Import it statically in a separate file, and import() that file.`,
    );
  }
}

async function buildClient() {
  await esbuild.build({
    ...COMMON_OPTIONS,
    entryPoints: { client: "packages/client/src/index.ts" },
    outdir,
    platform: "browser",
  });
  await buildClientTypings(outdir);
}

async function buildSchema() {
  const { outputFiles } = await esbuild.build({
    ...COMMON_OPTIONS,
    entryPoints: ["apps/cli/src/config/json-schema.ts"],
    platform: "node",
    write: false,
  });
  const module = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
  writeFileSync(join(outdir, "errand.schema.json"), `${JSON.stringify(module.createEditorSchema(), null, 2)}\n`);
}

async function buildDashboard() {
  const cwd = join(ROOT, "apps/dashboard");
  const options = ["--outDir", join(outdir, "dashboard"), "--emptyOutDir", "--logLevel", "warn"];
  runCommand([join(cwd, "node_modules/.bin/vite"), "build", ...options], {
    cwd,
    env: { ...process.env, NODE_ENV: "production" },
  });
}

const buildSteps = new Map(
  Object.entries({ cli: buildCli, schema: buildSchema, client: buildClient, dashboard: buildDashboard }),
);

mkdirSync(outdir, { recursive: true });
// The stamp that setup.js writes is valid only for a full build of the sources that it hashed.
rmSync(join(outdir, ".inputs"), { force: true });
for (const name of values.only?.split(",") ?? buildSteps.keys()) {
  const buildStep = buildSteps.get(name);
  if (!buildStep)
    throw new Error(`Unknown --only value "${name}". Expected one of: ${[...buildSteps.keys()].join(", ")}`);
  await buildStep();
}
