import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const DEPCRUISE = join(__dirname, "../node_modules/.bin/depcruise");
const CONFIG = join(__dirname, "../src/import-rules.ts");

/** Checks a temporary repository in which `@errand/store` and `ioredis` resolve, and other packages do not. */
function checkImports(sources) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "errand-imports-")));
  const files = {
    "packages/store/package.json": '{ "name": "@errand/store", "exports": "./src/index.ts" }',
    "packages/store/src/index.ts": "",
    "node_modules/ioredis/index.js": "",
    ...sources,
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  for (const directory of ["apps", "node_modules/@errand"]) mkdirSync(join(root, directory), { recursive: true });
  symlinkSync(join(root, "packages/store"), join(root, "node_modules/@errand/store"));
  const args = ["--config", CONFIG, "--output-type", "err-long", "apps", "packages"];
  const { status, stdout } = spawnSync(DEPCRUISE, args, { cwd: root, encoding: "utf8" });
  rmSync(root, { recursive: true });
  return { status, output: stdout.replace(/\s+/g, " ") };
}

test("accepts imports that follow the layering, and any import in a test", () => {
  const result = checkImports({
    "apps/api/src/a.ts": 'import { submitRun } from "@errand/runs";\nimport { b } from "./b.ts";',
    "apps/api/src/b.ts": 'import express from "express";',
    "apps/api/test/a.test.ts": 'import { Redis } from "ioredis";',
    "packages/runs/src/a.ts": 'import type { Store } from "@errand/store";',
    "packages/store/src/redis.ts": 'import { Redis } from "ioredis";',
  });
  expect(result).toEqual({ status: 0, output: expect.stringContaining("no dependency violations") });
});

test.each([
  ["packages/loop/src/a.ts", 'import type {\n  Store,\n} from "@errand/store";', "packages/loop may import only"],
  ["packages/store/src/a.ts", 'import type { Journal } from "@errand/loop";', "packages/store may import only"],
  ["apps/api/src/a.ts", 'const worker = await import("@errand/worker");', "apps/api may import only"],
  ["apps/dashboard/src/a.tsx", 'import "@errand/store";\nexport const a = <p />;', "apps/dashboard may import only"],
  ["packages/protocol/src/a.ts", 'import "@errand/store";', "may import no other workspace"],
  ["apps/worker/src/a.ts", 'export { Worker } from "bullmq";', "Only packages/store may import bullmq"],
  ["apps/api/src/a.ts", 'import { Redis } from "ioredis";', "Only packages/store may import ioredis"],
  ["packages/runs/src/a.ts", 'import type { Request } from "express";', "Only apps/api may import express"],
  ["apps/api/src/a.ts", 'import "../../../packages/store/src/index.ts";', "must stay inside its workspace"],
])("rejects %s with %j", (file, text, message) => {
  expect(checkImports({ [file]: text })).toEqual({ status: 1, output: expect.stringContaining(message) });
});

test.each(['export * from "./a.ts";', 'import type { A } from "./a.ts";', 'export type B = import("./a.ts").A;'])(
  "lists the files of a cycle that %j closes",
  (text) => {
    const result = checkImports({
      "packages/net/src/a.ts": 'import { b } from "./b.ts";',
      "packages/net/src/b.ts": text,
    });
    const cycle = "no-cycle: packages/net/src/a.ts → packages/net/src/b.ts → packages/net/src/a.ts";
    expect(result).toEqual({ status: 1, output: expect.stringContaining(cycle) });
  },
);
