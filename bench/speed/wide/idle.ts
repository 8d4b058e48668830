import { setTimeout as sleep } from "node:timers/promises";
import { runBatch } from "../batch.ts";
import { createErrandContender } from "../contenders.ts";
import { withFixture } from "../fixture.ts";
import { formatNumber } from "../statistics.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";

/** Longer than `worker.idle_s`. */
const SETTLE_S = 35;
const MEASUREMENT_S = 20;

/** Measures the cost of an idle worker with default settings. */
export const benchmarkIdleWorker = () =>
  withFixture({ ...STANDARD_WORKLOAD, transport: "stdio" }, async (fixture) => {
    const contender = await createErrandContender(fixture);
    const worker = contender.startWorker(200);
    await runBatch(fixture, { contender, workers: [worker] }, 500);
    const busyChildren = await worker.probe("countChildren");
    await sleep(SETTLE_S * 1000);
    const before = await worker.probe("getCpuMs");
    await sleep(MEASUREMENT_S * 1000);
    const cpuMs = ((await worker.probe("getCpuMs")) - before) / MEASUREMENT_S;
    console.log(
      `An idle worker: ${formatNumber(cpuMs)} ms of CPU a second, and ${await worker.probe("countChildren")} child processes ` +
        `where it had ${busyChildren}\n`,
    );
  });
