/** Tries the stated limits at their edges under a 512 MB heap. Usage: npm run bench:limits [-- NAME_PATTERN] */
import { SCENARIOS, SLOW_SCENARIOS } from "./scenarios.ts";
import { type Peaks, readPeaks, startStack } from "./stack.ts";

const namePattern = new RegExp(process.argv[2] ?? "", "i");
const scenarios = Object.entries({ ...SCENARIOS, ...(process.argv[2] && SLOW_SCENARIOS) }).filter(([name]) =>
  namePattern.test(name),
);
const serverNames = scenarios.map((_, index) => `s${index}`);
const formatPeaks = (peaks?: Peaks) =>
  peaks ? `${Math.round(peaks.stallMs)} ms, ${Math.round(peaks.residentBytes / 1e6)} MB` : "crashed";

console.log("| Input | API: stall, memory | Worker: stall, memory | Result |\n|---|--:|--:|---|");
let stack = await startStack(serverNames);
try {
  for (const [index, [name, runScenario]] of scenarios.entries()) {
    const processes = [stack.api, stack.worker];
    const sendRequest = await stack.createTenant();
    await Promise.all(processes.map(readPeaks));
    const summary = await Promise.race([
      runScenario({ stack, sendRequest, server: `s${index}` }).catch(String),
      ...processes.map(({ exited }) => exited.then(() => "a process exited")),
    ]);
    const peaks = await Promise.all(processes.map(readPeaks));
    console.log(`| ${name} | ${peaks.map(formatPeaks).join(" | ")} | ${summary} |`);
    if (!peaks.includes(undefined)) continue;
    process.exitCode = 1;
    await stack.close();
    stack = await startStack(serverNames);
  }
} finally {
  await stack.close();
}
