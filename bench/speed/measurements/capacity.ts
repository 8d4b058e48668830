import { runBatch } from "../batch.ts";
import { createErrandContender } from "../contenders.ts";
import { withFixture } from "../fixture.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";

export const CONCURRENCY = 5000;
/** A run takes 10 s and a lease 15 s, so a single wave could end before any lease had to be renewed. */
const WAVES = 3;

/** Measures one Errand worker at full concurrency, with model calls of 2 s each. */
export const measureCapacity = () =>
  withFixture({ ...STANDARD_WORKLOAD, modelDelayMs: 2000 }, async (fixture) => {
    const contender = await createErrandContender(fixture);
    const worker = contender.startWorker(CONCURRENCY);
    const runs = WAVES * CONCURRENCY;
    const startedAt = performance.now();
    const { peakConcurrency } = await runBatch(fixture, { contender, workers: [worker] }, runs);
    const seconds = (performance.now() - startedAt) / 1000;

    const { store } = contender;
    let reclaimedRunCount = 0;
    for (const id of await fixture.redis.zrange(`${store.prefix}index:all`, "0", "-1")) {
      const page = await store.readEvents(id, { after: 0, limit: 1000 });
      if (page?.entries.filter(({ type }) => type === "turn.started").length !== 1) reclaimedRunCount++;
    }
    const peakMb = (await worker.probe("getPeakResidentBytes")) / 1e6;
    return {
      runs,
      seconds,
      peakConcurrency,
      reclaimedRunCount,
      peakMb,
      cpuMs: (await worker.probe("getCpuMs")) / runs,
    };
  });
