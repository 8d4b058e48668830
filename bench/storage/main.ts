// Usage: npm run bench:storage -- [--runs 1000000] [--soak-s 60]
import { parseArgs } from "node:util";
import { timeRoutes } from "./many-runs.ts";
import { runSoakTest } from "./soak.ts";

const { values } = parseArgs({
  options: { runs: { type: "string", default: "1000000" }, "soak-s": { type: "string", default: "60" } },
});
await runSoakTest(Number(values["soak-s"]));
await timeRoutes(Number(values.runs));
