import { runBatch } from "../batch.ts";
import { compileProgram } from "../compile.ts";
import { createErrandContender, ERRAND } from "../contenders.ts";
import { withFixture } from "../fixture.ts";
import { printSamples } from "../report.ts";
import { measureInRounds } from "../statistics.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";
import { type ApiClient, connectToApi, repeatConcurrently } from "./api-client.ts";

const REQUEST_COUNT = 5000;

/** Submitting a run and polling an ended one, against Express answering the same JSON from memory. */
export const benchmarkApiRates = () =>
  withFixture(STANDARD_WORKLOAD, async (fixture) => {
    const contender = await createErrandContender(fixture);
    const api = await connectToApi(fixture, contender.start("api"));
    const worker = contender.startWorker(1);
    let path = "";
    await runBatch(fixture, { contender, workers: [worker] }, 1, async () => {
      path = `/v1/runs/${(await api.submit()).id}`;
    });
    await worker.stop();
    const bare = await connectToApi(
      fixture,
      fixture.startProgram([compileProgram("workers/bare-express.ts"), await api.get(path)]),
    );

    async function timeRequests({ program }: ApiClient, request: () => Promise<unknown>) {
      const [cpuMs, startedAt] = [await program.probe("getCpuMs"), performance.now()];
      await repeatConcurrently(REQUEST_COUNT, request);
      const perSecond = (1000 * REQUEST_COUNT) / (performance.now() - startedAt);
      return { perSecond, cpuUs: (1000 * ((await program.probe("getCpuMs")) - cpuMs)) / REQUEST_COUNT };
    }
    async function measureRound(client: ApiClient) {
      const submit = await timeRequests(client, client.submit);
      const poll = await timeRequests(client, () => client.get(path));
      return { submitUs: submit.cpuUs, submits: submit.perSecond, pollUs: poll.cpuUs, polls: poll.perSecond };
    }

    const clients = new Map(Object.entries({ [ERRAND]: api, "bare Express": bare }));
    await measureInRounds(clients, measureRound, 2);
    const { submitUs, submits, pollUs, polls } = await measureInRounds(clients, measureRound);
    printSamples("API", {
      "CPU per submit, µs": submitUs,
      "Submits a second": submits,
      "CPU per poll, µs": pollUs,
      "Polls a second": polls,
    });
  });
