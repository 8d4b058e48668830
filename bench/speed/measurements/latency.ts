import { setTimeout as sleep } from "node:timers/promises";
import { createNextPrompt, type Deployment, runBatch } from "../batch.ts";
import { createContenders } from "../contenders.ts";
import { type Fixture, type FixtureOptions, withFixture } from "../fixture.ts";
import { options } from "../options.ts";
import { getMedian, measureInRounds, type Samples } from "../statistics.ts";

const WARM_UP_RUNS = 3000;
const BACK_TO_BACK = { runs: 100, pauseMs: 0 };
const IDLE = { runs: 1, pauseMs: 200 };
const IDLE_SAMPLES_PER_ROUND = 20;
/** Long enough for V8's idle-time garbage collection to run in every contender. */
const IDLE_DELAY_MS = 40_000;

/**
 * Measures the time from submission to result, one run at a time on a warm worker: first back to back, then after
 * `IDLE_DELAY_MS`, with the contenders alternating single runs.
 */
export const measureLatency = (workload: FixtureOptions, names: string[]) =>
  withFixture(workload, async (fixture) => {
    const deployments = new Map<string, Deployment>();
    for (const contender of await createContenders(fixture, names)) {
      const deployment = { contender, workers: [contender.startWorker(200)] };
      deployments.set(contender.name, deployment);
      await runBatch(fixture, deployment, WARM_UP_RUNS);
    }
    const backToBack = await measureInRounds(deployments, (deployment) =>
      timeSequentialRuns(fixture, deployment, BACK_TO_BACK),
    );
    await sleep(IDLE_DELAY_MS);
    const sampleCount = options.rounds * IDLE_SAMPLES_PER_ROUND;
    const idle = await measureInRounds(
      deployments,
      (deployment) => timeSequentialRuns(fixture, deployment, IDLE),
      sampleCount,
    );
    return { backToBackMs: backToBack.runMs, workerMs: backToBack.workerMs, idleMs: groupByRound(idle.runMs) };
  });

async function timeSequentialRuns(fixture: Fixture, deployment: Deployment, { runs, pauseMs }: typeof IDLE) {
  const times: number[] = [];
  const getCpuMs = async () => (await deployment.workers[0]?.probe("getCpuMs")) ?? 0;
  const cpuBefore = await getCpuMs();
  await runBatch(fixture, deployment, runs, async () => {
    await sleep(pauseMs);
    while (times.length < runs) {
      const submittedAt = performance.now();
      const waitForRunEnd = await deployment.contender.submit(createNextPrompt());
      await waitForRunEnd();
      times.push(performance.now() - submittedAt);
    }
  });
  return { runMs: getMedian(times), workerMs: ((await getCpuMs()) - cpuBefore) / runs };
}

function groupByRound(idleSamples: Samples): Samples {
  const getMedians = (values: number[]) =>
    Array.from({ length: options.rounds }, (_, round) =>
      getMedian(values.slice(round * IDLE_SAMPLES_PER_ROUND, (round + 1) * IDLE_SAMPLES_PER_ROUND)),
    );
  return new Map(Array.from(idleSamples, ([name, values]) => [name, getMedians(values)]));
}
