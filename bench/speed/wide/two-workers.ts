import { runBatch } from "../batch.ts";
import { createErrandContender } from "../contenders.ts";
import { type Fixture, withFixture } from "../fixture.ts";
import { timeBatch } from "../measurements/cpu.ts";
import { printSamples } from "../report.ts";
import { measureInRounds } from "../statistics.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";

const SLOTS = 100;
const RUNS_PER_WORKER = 6 * SLOTS;
/** The workers wait on the model, as in production, so the core count is not the bottleneck. */
const WORKLOAD = { ...STANDARD_WORKLOAD, modelDelayMs: 200 };

async function startWorkers(fixture: Fixture, workerCount: number) {
  const contender = await createErrandContender(fixture);
  const deployment = { contender, workers: Array.from({ length: workerCount }, () => contender.startWorker(SLOTS)) };
  await runBatch(fixture, deployment, workerCount * RUNS_PER_WORKER);
  return () => timeBatch(fixture, deployment, workerCount * RUNS_PER_WORKER);
}

export const benchmarkTwoWorkers = () =>
  withFixture(WORKLOAD, (first) =>
    withFixture(WORKLOAD, async (second) => {
      const workerGroups = new Map(
        Object.entries({ One: await startWorkers(first, 1), Two: await startWorkers(second, 2) }),
      );
      const { runsPerSecond, workerMs, redisMs } = await measureInRounds(workerGroups, (measureRound) =>
        measureRound(),
      );
      printSamples(`Workers of ${SLOTS} slots`, {
        "Runs a second": runsPerSecond,
        "Worker CPU per run, ms": workerMs,
        "Redis CPU per run, ms": redisMs,
      });
    }),
  );
