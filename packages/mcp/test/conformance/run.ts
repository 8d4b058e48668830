// Usage: npm run conformance [-- NAME...]. Runs the official client scenarios, or those whose name contains a NAME.
import { execFile, execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { startRedis } from "@errand/testkit";
import { build } from "esbuild";
import { EXCLUDED_SCENARIOS } from "./excluded-scenarios.ts";

const resolvePath = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const SUITE_PATH = resolvePath("../../node_modules/@modelcontextprotocol/conformance/dist/index.js");
const CACHE_DIRECTORY = resolvePath("../../../../node_modules/.cache/conformance");
const CONCURRENCY = 2;

interface Check {
  scenario: string;
  revision?: string;
}

/** Each scenario once for every protocol revision that it applies to. */
function listChecks(): Check[] {
  const listing = execFileSync(process.execPath, [SUITE_PATH, "list", "--client"], { encoding: "utf8" });
  return [...listing.matchAll(/^ {2}- (\S+) \[(.+)\]$/gm)].flatMap(([, scenario, tags]) =>
    tags.split(",").map((tag) => ({ scenario, revision: tag === "extension" ? undefined : tag })),
  );
}

function runCheck({ scenario, revision }: Check, redisUrl: string): Promise<boolean> {
  const args = [SUITE_PATH, "client", "--command", '"$CLIENT_NODE" client.mjs', "--scenario", scenario];
  if (revision) args.push("--spec-version", revision);
  const env = { ...process.env, CLIENT_NODE: process.execPath, REDIS_URL: redisUrl };
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: CACHE_DIRECTORY, env, maxBuffer: 1 << 26 }, (error, stdout, stderr) => {
      const output = stripVTControlCharacters(stdout + stderr);
      const summary = /^Passed: .*$/m.exec(output)?.[0];
      const passed = !error && summary !== undefined;
      console.log(`${passed ? "pass" : "FAIL"}  ${scenario} (${revision ?? "extension"})  ${summary ?? ""}`);
      if (!passed) console.log(output);
      resolve(passed);
    });
  });
}

// Bundled once, since each scenario starts a new client process.
await build({
  entryPoints: [resolvePath("client.ts")],
  outfile: join(CACHE_DIRECTORY, "client.mjs"),
  bundle: true,
  platform: "node",
  format: "esm",
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
// The store reads its scripts from beside the bundle.
cpSync(resolvePath("../../../store/src/lua"), join(CACHE_DIRECTORY, "lua"), { recursive: true });

const nameFilters = process.argv.slice(2);
const selectedChecks = listChecks().filter(
  ({ scenario }) => nameFilters.length === 0 || nameFilters.some((name) => scenario.includes(name)),
);
const checks = selectedChecks.filter(({ scenario }) => !(scenario in EXCLUDED_SCENARIOS));
const queue = [...checks];
let passCount = 0;
const redis = await startRedis();
try {
  const drainQueue = async () => {
    for (let check = queue.shift(); check; check = queue.shift()) if (await runCheck(check, redis.url)) passCount++;
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, drainQueue));
} finally {
  await redis.stop();
}

const getScenarioNames = (checkList: Check[]) => [...new Set(checkList.map(({ scenario }) => scenario))];
for (const scenario of getScenarioNames(selectedChecks)) {
  if (scenario in EXCLUDED_SCENARIOS) console.log(`excluded  ${scenario}: ${EXCLUDED_SCENARIOS[scenario]}`);
}
console.log(`\n${passCount} of ${checks.length} runs of ${getScenarioNames(checks).length} scenarios passed`);
process.exitCode = checks.length > 0 && passCount === checks.length ? 0 : 1;
