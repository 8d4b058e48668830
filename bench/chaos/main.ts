// Usage: npm run chaos -- [--runs 10000] [--faults 95] [--outage-s 60] [--seed TEXT] [--without-fencing]
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { createClient } from "../../packages/client/src/index.ts";
import { ADMIN_KEY, waitUntil } from "../../packages/testkit/src/index.ts";
import { startApprover } from "./approver.ts";
import { auditCluster } from "./audit.ts";
import { createCallers, WAIT_OPTIONS } from "./callers.ts";
import { startCluster } from "./cluster.ts";
import { createNetworkFault, FAULTS, type Fault } from "./faults.ts";
import { createSeededRandom, shuffle } from "./random.ts";
import { reportFindings } from "./report-findings.ts";
import { situations } from "./situations.ts";
import { buildWithoutFencing } from "./without-fencing.ts";

const KEYLESS_INTERVAL_JOBS = 11;
const DRAIN_POLL_INTERVAL_MS = 2000;
const APPROVAL_TIMEOUT_MS = 20_000;
const CALLER_COUNT = 4;
const MAX_QUEUED_RUNS = 200;

const { values } = parseArgs({
  options: {
    runs: { type: "string", default: "10000" },
    faults: { type: "string", default: "95" },
    "outage-s": { type: "string", default: "60" },
    seed: { type: "string", default: String(Date.now()) },
    "without-fencing": { type: "boolean", default: false },
  },
});
const random = createSeededRandom(values.seed);
if (values["without-fencing"]) process.env.ERRAND_BIN = buildWithoutFencing();

/** Returns the fault kinds in equal numbers, shuffled, with one long Redis outage in the middle. */
function planFaults(): [string, Fault][] {
  const kinds = Object.entries(FAULTS);
  const plan = Array.from(
    { length: Number(values.faults) },
    (_, index) => kinds[index % kinds.length] as [string, Fault],
  );
  const shuffled = shuffle(plan, random);
  const outageMs = Number(values["outage-s"]) * 1000;
  const outage = createNetworkFault("unreachable", outageMs, outageMs);
  return shuffled.toSpliced(shuffled.length / 2, 0, [`Redis unreachable for ${values["outage-s"]} s`, outage]);
}

const cluster = await startCluster();
const client = createClient({ url: cluster.url, apiKey: ADMIN_KEY, retries: 0 });

const callers = createCallers(cluster, client);
const approver = startApprover(cluster, client);

/** Submits the jobs from `startIndex` up to `endIndex`, before and during `injectFault`. */
async function submitJobsAroundFault(startIndex: number, endIndex: number, injectFault: () => Promise<unknown>) {
  const jobIndexes = Array.from({ length: endIndex - startIndex }, (_, offset) => startIndex + offset);
  const { keyed = [], keyless = [] } = Object.groupBy(jobIndexes, (jobIndex) =>
    jobIndex % KEYLESS_INTERVAL_JOBS === 1 ? "keyless" : "keyed",
  );
  const remainingJobs = keyed.values();
  const keyedSubmissions = Array.from({ length: CALLER_COUNT }, async () => {
    for (const jobIndex of remainingJobs) await callers.submitWithKey(jobIndex);
  });
  await sleep(random(50, 1000));
  // These are in flight as the fault begins, which is when a submission's outcome can be uncertain.
  const keylessSubmissions = keyless.map((jobIndex, index) =>
    sleep(index * 5).then(() => callers.submitWithoutKey(jobIndex)),
  );
  await sleep(random(0, 15));
  await Promise.all([injectFault(), ...keyedSubmissions, ...keylessSubmissions]);
}

/** Waits while the count of unfinished work keeps decreasing. After a timeout, the audit counts the rest as lost. */
async function waitUntilDrained(): Promise<void> {
  let lowestPendingCount = Number.POSITIVE_INFINITY;
  let progressedAtMs = Date.now();
  while (lowestPendingCount > 0) {
    await sleep(DRAIN_POLL_INTERVAL_MS);
    const { queued, running, waiting, webhooks_pending } = await waitUntil(
      () => client.call("getStatus"),
      WAIT_OPTIONS,
    );
    const pendingCount = 2 * (queued + running + waiting) + webhooks_pending + callers.getOpenRetryCount();
    // Queued runs and webhooks can be in a long backoff. A waiting run needs only the approver.
    const timeoutMs = queued + running + webhooks_pending > 0 ? WAIT_OPTIONS.timeoutMs : APPROVAL_TIMEOUT_MS;
    if (pendingCount < lowestPendingCount) {
      lowestPendingCount = pendingCount;
      progressedAtMs = Date.now();
      console.log(
        `      ${queued} queued, ${running} running, ${waiting} waiting, ${webhooks_pending} webhooks pending`,
      );
    } else if (Date.now() - progressedAtMs > timeoutMs) return;
  }
}

function printCounts(title: string, counts: Record<string, number>): void {
  console.log(`\n${title}:`);
  for (const [name, count] of Object.entries(counts)) console.log(`${String(count).padStart(6)} ${name}`);
}

async function runChaosTest(): Promise<number> {
  const plan = planFaults();
  const getStartIndex = (faultIndex: number) => Math.round((Number(values.runs) * faultIndex) / plan.length);
  console.log(`${values.runs} runs under ${plan.length} faults, seed ${values.seed}`);
  for (const [index, [name, fault]] of plan.entries()) {
    // The mocks and the Redis proxy share this process, so bound the queue to keep it from overloading.
    await waitUntil(async () => (await client.call("getStatus")).queued < MAX_QUEUED_RUNS, WAIT_OPTIONS);
    await submitJobsAroundFault(getStartIndex(index), getStartIndex(index + 1), async () => {
      console.log(`${String(index + 1).padStart(4)}  ${name}`);
      // A worker that a rollout left on the old config keeps it for the duration of one more fault.
      const wasRollingOut = cluster.isRollingOut();
      await fault(cluster, random);
      if (wasRollingOut) await cluster.finishRollout();
    });
  }

  await cluster.finishRollout();
  await waitUntilDrained();
  const report = await auditCluster(cluster, client, callers, approver);

  await Promise.all([cluster.processes.worker1.kill(), cluster.processes.worker2.kill()]);
  await waitUntil(() => cluster.stdioServer.getRunningPids().length === 0, { timeoutMs: 15_000 }).catch(() => {});
  const violations = {
    ...report.violations,
    "children that outlived their worker": cluster.stdioServer.getRunningPids().length,
  };

  console.log("\nOutcomes:", report.outcomes, "\nWrites:", report.writes);
  printCounts("Situations", situations.counts);
  printCounts("Violations", violations);
  await reportFindings(client, report.findings);
  return Object.values(violations).filter((count) => count !== 0).length;
}

try {
  const violationCount = await runChaosTest();
  console.log(violationCount === 0 ? "\nAll invariants held." : `\n${violationCount} invariants were violated.`);
  process.exitCode = violationCount === 0 ? 0 : 1;
} finally {
  await Promise.all([approver.stop(), cluster.close()]);
}
