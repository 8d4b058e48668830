import { ERRAND } from "../contenders.ts";
import type { FixtureOptions } from "../fixture.ts";
import { type Load, measureCpu } from "../measurements/cpu.ts";
import { measureLatency } from "../measurements/latency.ts";
import { computeRatios, printSamples, printTable } from "../report.ts";
import { formatMedianAndRange } from "../statistics.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";

/** The fastest of the three on the standard run. */
const PEER = "vercel-ai";
const DEFAULT_LOAD: Load = { runs: 300, concurrency: 200 };

/** Compares the two on each variation of the standard run. */
const createComparison =
  (variations: [name: string, overrides: Partial<FixtureOptions>, load?: Load][]) => async () => {
    const rows: string[][] = [];
    for (const [name, overrides, load = DEFAULT_LOAD] of variations) {
      const { workerMs, redisMs, modelKb } = await measureCpu(
        { ...STANDARD_WORKLOAD, ...overrides },
        [ERRAND, PEER],
        load,
      );
      const columns = [
        workerMs.get(ERRAND),
        workerMs.get(PEER),
        computeRatios(workerMs, ERRAND, [PEER]),
        redisMs.get(ERRAND),
      ];
      rows.push([name, ...columns.map(formatMedianAndRange), formatMedianAndRange(modelKb.get(ERRAND))]);
    }
    printTable(["CPU per run, ms", ERRAND, PEER, "Ratio", "Errand's Redis", "Errand to the model, kB"], rows);
  };

export const benchmarkTransports = createComparison([
  ["Standard", {}],
  ["MCP replies as event streams", { transport: "events" }],
  ["MCP over stdio", { transport: "stdio" }],
  ["TLS", { transport: "https" }],
]);

export const benchmarkSizes = createComparison([
  ["3 tools", { tools: 3 }],
  ["300 tools", { tools: 300 }, { runs: 100, concurrency: 200 }],
  ["1 MB results", { resultBytes: 1_000_000 }, { runs: 8, concurrency: 8 }],
]);

/** Small results, so that the bytes sent to the model, which grow quadratically, do not dominate the measurement. */
export const benchmarkSteps = createComparison([
  ["25 steps, 400 B results", { modelCalls: 25, resultBytes: 400 }, { runs: 40, concurrency: 10 }],
  ["100 steps, 400 B results", { modelCalls: 100, resultBytes: 400 }, { runs: 10, concurrency: 10 }],
  ["100 steps, 4 KB results", { modelCalls: 100 }, { runs: 10, concurrency: 10 }],
]);

/** The setting of the private Redis and of the compose file. */
export async function benchmarkFsync(): Promise<void> {
  const durable = { ...STANDARD_WORKLOAD, appendfsync: "always" } as const;
  const { workerMs, redisMs, runsPerSecond } = await measureCpu(durable, [ERRAND, PEER], DEFAULT_LOAD);
  const { idleMs, backToBackMs } = await measureLatency(durable, [ERRAND, PEER]);
  printSamples("appendfsync always", {
    "Worker CPU, ms": workerMs,
    "Redis CPU, ms": redisMs,
    "Runs a second": runsPerSecond,
    "One run, idle system, ms": idleMs,
    "One run, back to back, ms": backToBackMs,
  });
}
