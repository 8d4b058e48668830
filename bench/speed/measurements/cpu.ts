import { writeFileSync } from "node:fs";
import type { Redis } from "ioredis";
import { type Deployment, runBatch } from "../batch.ts";
import { createContenders, ERRAND } from "../contenders.ts";
import { type Fixture, type FixtureOptions, withFixture } from "../fixture.ts";
import { options } from "../options.ts";
import { measureInRounds } from "../statistics.ts";

const PROFILED_BATCHES = 3;

export interface Load {
  /** In one batch. */
  runs: number;
  concurrency: number;
  warmUpBatches?: number;
  /** In one round. */
  timedBatches?: number;
}

/** Measures the per-run cost to Redis and to a warm worker that always has a backlog. */
export const measureCpu = (
  workload: FixtureOptions,
  names: string[],
  { runs, concurrency, warmUpBatches = 4, timedBatches = 1 }: Load,
) =>
  withFixture(workload, async (fixture) => {
    const deployments = new Map<string, Deployment>();
    for (const contender of await createContenders(fixture, names)) {
      const deployment = { contender, workers: [contender.startWorker(concurrency)] };
      deployments.set(contender.name, deployment);
      await runBatch(fixture, deployment, warmUpBatches * runs);
    }
    const samples = await measureInRounds(deployments, async (deployment) => {
      // While the others ran, this worker closed its sockets and may have lost optimized code, so the first batch is
      // reported separately.
      const afterPause = await timeBatch(fixture, deployment, runs);
      return { ...(await timeBatch(fixture, deployment, timedBatches * runs)), afterPauseMs: afterPause.workerMs };
    });

    const profiled = deployments.get(ERRAND);
    if (options.profile && profiled) {
      await profiled.workers[0]?.probe("startProfile");
      await runBatch(fixture, profiled, PROFILED_BATCHES * runs);
      writeFileSync(options.profile, JSON.stringify(await profiled.workers[0]?.probe("stopProfile")));
    }
    return samples;
  });

export async function timeBatch(fixture: Fixture, deployment: Deployment, runs: number) {
  const before = await readCounters(fixture.redis, deployment);
  const { modelBytes } = await runBatch(fixture, deployment, runs);
  const after = await readCounters(fixture.redis, deployment);
  const getPerRun = (counter: keyof typeof before) => (after[counter] - before[counter]) / runs;
  return {
    workerMs: getPerRun("workerMs"),
    redisMs: getPerRun("redisMs"),
    redisKb: getPerRun("redisBytes") / 1000,
    appendedKb: getPerRun("appendedBytes") / 1000,
    modelKb: modelBytes / runs / 1000,
    runsPerSecond: 1000 / getPerRun("wallMs"),
  };
}

async function readCounters(redis: Redis, { workers }: Deployment) {
  const info = await redis.info();
  const readInfoField = (name: string) => Number(new RegExp(`^${name}:(.*)`, "m").exec(info)?.[1]);
  const cpu = await Promise.all(workers.map(({ probe }) => probe("getCpuMs")));
  return {
    workerMs: cpu.reduce((sum, ms) => sum + ms, 0),
    redisMs: (readInfoField("used_cpu_sys") + readInfoField("used_cpu_user")) * 1000,
    redisBytes: readInfoField("used_memory") - readInfoField("mem_clients_normal") - readInfoField("mem_aof_buffer"),
    appendedBytes: readInfoField("aof_current_size"),
    wallMs: performance.now(),
  };
}
