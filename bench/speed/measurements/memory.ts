import { runBatch, submitMany, waitForCondition } from "../batch.ts";
import { createContenders } from "../contenders.ts";
import { withFixture } from "../fixture.ts";
import { indexByName, measureInRounds } from "../statistics.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";

const IN_FLIGHT = 1000;
/** Enough to load all code and open the MCP client, and too few to grow the heap. */
const WARM_UP_RUNS = 10;

/** How much a fresh worker grows while all its runs wait for their last model reply, after a full collection. */
export const measureMemory = (names: string[]) =>
  withFixture(STANDARD_WORKLOAD, async (fixture) =>
    measureInRounds(indexByName(await createContenders(fixture, names)), async (contender) => {
      const worker = contender.startWorker(IN_FLIGHT);
      const deployment = { contender, workers: [worker] };
      await runBatch(fixture, deployment, WARM_UP_RUNS);
      const idle = await worker.probe("measureMemory");
      let busy = idle;
      await runBatch(fixture, deployment, IN_FLIGHT, async () => {
        await fixture.callMocks("hold");
        await submitMany(contender, IN_FLIGHT);
        await waitForCondition(
          fixture,
          deployment,
          async () => (await fixture.callMocks("getStats")).held === IN_FLIGHT,
        );
        busy = await worker.probe("measureMemory");
        await fixture.callMocks("release");
      });
      await worker.stop();
      const getKbPerRun = (kind: keyof typeof idle) => (busy[kind] - idle[kind]) / IN_FLIGHT / 1000;
      return { residentKb: getKbPerRun("resident"), liveKb: getKbPerRun("live"), idleMb: idle.resident / 1e6 };
    }),
  );
