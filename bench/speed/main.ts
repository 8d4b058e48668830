/**
 * Errand's worker against three agent frameworks on BullMQ. Exits 1 if a requirement is missed.
 * Usage: npm run bench -- [cpu|memory|latency|start-up|capacity ...] [--rounds N] [--only NAMES]
 *                         [--profile FILE]
 */
import { ERRAND, FLOOR, PEERS } from "./contenders.ts";
import { CONCURRENCY, measureCapacity } from "./measurements/capacity.ts";
import { measureCpu } from "./measurements/cpu.ts";
import { measureLatency } from "./measurements/latency.ts";
import { measureMemory } from "./measurements/memory.ts";
import { measureStartUp } from "./measurements/startup.ts";
import { selectParts } from "./options.ts";
import { computeRatios, printMachine, printSamples, printTable } from "./report.ts";
import { formatMedianAndRange, formatNumber, getMedian } from "./statistics.ts";
import { STANDARD_WORKLOAD } from "./workload.ts";

/** The median of `values` must be at most `requiredMax`, and ideally at most `goalMax`. */
interface Target {
  name: string;
  values: number[];
  requiredMax?: number;
  goalMax?: number;
}

const ALL_CONTENDERS = [ERRAND, ...PEERS, FLOOR];
const FLAGGED = "vercel-ai-flagged";

async function benchmarkCpu(): Promise<Target[]> {
  // The JIT compiler is active for about a worker's first 5,000 runs. A major GC occurs about every 1,000 runs, so a
  // shorter round would include either none or a disproportionate share.
  const load = { runs: 600, concurrency: 200, warmUpBatches: 10, timedBatches: 3 };
  const samples = await measureCpu(STANDARD_WORKLOAD, [...ALL_CONTENDERS, FLAGGED], load);
  printSamples("Per run", {
    "Worker CPU, ms": samples.workerMs,
    "After a pause, ms": samples.afterPauseMs,
    "Redis CPU, ms": samples.redisMs,
    "Kept in Redis, kB": samples.redisKb,
    "Appended to its log, kB": samples.appendedKb,
    "Sent to the model, kB": samples.modelKb,
  });
  return [
    {
      name: "CPU / fastest peer",
      values: computeRatios(samples.workerMs, ERRAND, PEERS),
      requiredMax: 1 / 3,
      goalMax: 1 / 4,
    },
    { name: "CPU / Vercel ai with Errand's V8 flags", values: computeRatios(samples.workerMs, ERRAND, [FLAGGED]) },
    { name: "CPU after a pause / fastest peer", values: computeRatios(samples.afterPauseMs, ERRAND, PEERS) },
    { name: "CPU / floor", values: computeRatios(samples.workerMs, ERRAND, [FLOOR]), goalMax: 2 },
  ];
}

async function benchmarkMemory(): Promise<Target[]> {
  const flagged = PEERS.map((peer) => `${peer}-flagged`);
  const { residentKb, liveKb, idleMb } = await measureMemory([...ALL_CONTENDERS, ...flagged]);
  printSamples("1,000 in flight", {
    "Resident per run, kB": residentKb,
    "Live per run, kB": liveKb,
    "Idle worker, MB": idleMb,
  });
  return [
    {
      name: "Resident memory / leanest peer",
      values: computeRatios(residentKb, ERRAND, PEERS),
      requiredMax: 1 / 2,
      goalMax: 1 / 3,
    },
    {
      name: "Resident memory / leanest peer with Errand's V8 flags",
      values: computeRatios(residentKb, ERRAND, flagged),
    },
    {
      name: "Live memory / leanest peer",
      values: computeRatios(liveKb, ERRAND, PEERS),
      requiredMax: 1 / 2,
      goalMax: 1 / 3,
    },
  ];
}

async function benchmarkLatency(): Promise<Target[]> {
  const { idleMs, backToBackMs, workerMs } = await measureLatency(STANDARD_WORKLOAD, [...ALL_CONTENDERS, FLAGGED]);
  printSamples("One run at a time", {
    "Idle system, ms": idleMs,
    "Back to back, ms": backToBackMs,
    "Their worker CPU, ms": workerMs,
  });
  return Object.entries({ "on an idle system": idleMs, "after another": backToBackMs }).flatMap(([when, times]) => [
    {
      name: `One run ${when} / fastest peer`,
      values: computeRatios(times, ERRAND, PEERS),
      requiredMax: 1,
      goalMax: 1 / 2,
    },
    { name: `One run ${when} / Vercel ai with Errand's V8 flags`, values: computeRatios(times, ERRAND, [FLAGGED]) },
  ]);
}

async function benchmarkStartup(): Promise<Target[]> {
  // Errand ships as a bundle and the peers as packages, so the peers are also measured bundled.
  const bundled = PEERS.map((peer) => `${peer}-bundled`);
  const { startMs } = await measureStartUp([...ALL_CONTENDERS, ...bundled]);
  printSamples("Start-up", { "To the first model call, ms": startMs });
  return [
    { name: "Start-up / fastest peer", values: computeRatios(startMs, ERRAND, PEERS), requiredMax: 1, goalMax: 1 / 2 },
    { name: "Start-up / fastest peer, bundled", values: computeRatios(startMs, ERRAND, bundled) },
  ];
}

async function benchmarkCapacity(): Promise<Target[]> {
  const { runs, seconds, peakConcurrency, reclaimedRunCount, peakMb, cpuMs } = await measureCapacity();
  console.log(
    `One worker at 2 s a model call: ${runs} runs in ${formatNumber(seconds)} s, up to ${peakConcurrency} at once, ` +
      `${formatNumber(cpuMs)} ms of CPU each\n`,
  );
  // A few slots are always between one run's last reply and the next run's first request.
  if (peakConcurrency < 0.98 * CONCURRENCY)
    throw new Error(`Peak concurrency was ${peakConcurrency}, expected about ${CONCURRENCY}.`);
  return [
    { name: "Leases lost with 5,000 runs", values: [reclaimedRunCount], requiredMax: 0 },
    { name: "Peak resident MB with 5,000 runs", values: [peakMb], goalMax: 1500 },
  ];
}

const parts = selectParts({
  cpu: benchmarkCpu,
  memory: benchmarkMemory,
  latency: benchmarkLatency,
  "start-up": benchmarkStartup,
  capacity: benchmarkCapacity,
});
printMachine();
const targets: Target[] = [];
for (const part of parts) targets.push(...(await part()).filter(({ values }) => values.length > 0));

const exceedsLimit = (values: number[], limit?: number) => limit !== undefined && getMedian(values) > limit;
const formatResult = (values: number[], limit?: number) =>
  limit === undefined ? "" : `${formatNumber(limit)}: ${exceedsLimit(values, limit) ? "MISSED" : "met"}`;
const rows = targets.map(({ name, values, requiredMax, goalMax }) => [
  name,
  formatMedianAndRange(values),
  formatResult(values, requiredMax),
  formatResult(values, goalMax),
]);
printTable(["Errand", "Measured", "Must", "Aim"], rows);
if (targets.some(({ values, requiredMax }) => exceedsLimit(values, requiredMax))) process.exitCode = 1;
