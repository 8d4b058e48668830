import { type Deployment, runBatch, submitMany } from "../batch.ts";
import { type Contender, createContenders } from "../contenders.ts";
import { withFixture } from "../fixture.ts";
import { options } from "../options.ts";
import { indexByName, measureInRounds } from "../statistics.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";

/** From spawning a worker, with one run already queued, until the gateway gets that run's first request. */
export const measureStartUp = (names: string[]) =>
  withFixture(STANDARD_WORKLOAD, async (fixture) => {
    async function startOnce(contender: Contender) {
      const deployment: Deployment = { contender, workers: [] };
      let spawnedAt = 0;
      const { firstCallAt } = await runBatch(fixture, deployment, 1, async () => {
        await submitMany(contender, 1);
        spawnedAt = performance.timeOrigin + performance.now();
        deployment.workers.push(contender.startWorker(200));
      });
      await deployment.workers[0]?.stop();
      return { startMs: firstCallAt - spawnedAt };
    }
    const contenders = indexByName(await createContenders(fixture, names));
    // One round fills the file cache.
    await measureInRounds(contenders, startOnce, 1);
    return measureInRounds(contenders, startOnce, 2 * options.rounds);
  });
