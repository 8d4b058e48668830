import { type Deployment, runBatch, waitForCondition } from "../batch.ts";
import { createErrandContender } from "../contenders.ts";
import { withFixture } from "../fixture.ts";
import { printSamples } from "../report.ts";
import { measureInRounds } from "../statistics.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";

const RUN_COUNT = 2000;

/** The shortest runs, with and without a webhook to one receiver. The difference is what a webhook costs. */
export const benchmarkWebhooks = () =>
  withFixture({ ...STANDARD_WORKLOAD, modelCalls: 1 }, async (fixture) => {
    const withoutWebhook = await createErrandContender(fixture);
    const withWebhook = await createErrandContender(fixture, { webhook: { url: `${fixture.mockUrl}/webhook` } });
    const worker = withoutWebhook.startWorker(200);

    async function measureRound(deployment: Deployment) {
      const [cpuMs, startedAt] = [await worker.probe("getCpuMs"), performance.now()];
      await runBatch(fixture, deployment, RUN_COUNT);
      const expectedWebhookCount = deployment.contender === withWebhook ? RUN_COUNT : 0;
      await waitForCondition(
        fixture,
        deployment,
        async () => (await fixture.callMocks("getStats")).webhooks === expectedWebhookCount,
      );
      const perSecond = (1000 * RUN_COUNT) / (performance.now() - startedAt);
      return { perSecond, workerMs: ((await worker.probe("getCpuMs")) - cpuMs) / RUN_COUNT };
    }

    const deployments = new Map([
      ["No webhook", { contender: withoutWebhook, workers: [worker] }],
      ["A webhook each", { contender: withWebhook, workers: [worker] }],
    ]);
    await measureInRounds(deployments, measureRound, 2);
    const { workerMs, perSecond } = await measureInRounds(deployments, measureRound);
    printSamples("Runs of one model call", { "Worker CPU, ms": workerMs, "Runs a second": perSecond });
  });
