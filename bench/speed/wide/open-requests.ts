import { setTimeout as sleep } from "node:timers/promises";
import { runBatch, waitForCondition } from "../batch.ts";
import { createErrandContender } from "../contenders.ts";
import { withFixture } from "../fixture.ts";
import { printTable } from "../report.ts";
import { formatNumber } from "../statistics.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";
import { type ApiClient, connectToApi, repeatConcurrently } from "./api-client.ts";

const OPEN_REQUEST_COUNT = 5000;
const IDLE_S = 5;

/** Resolves to true if the response reported that the run succeeded. */
type Follow = (api: ApiClient, id: string) => Promise<boolean>;
const followByLongPoll: Follow = async (api, id) =>
  JSON.parse(await api.get(`/v1/runs/${id}?wait=120`)).status === "succeeded";
const followByEventStream: Follow = async (api, id) =>
  /"run\.ended".*"succeeded"/.test(await api.get(`/v1/runs/${id}/events`, "text/event-stream"));

/** Measures one API process with an open request on each of 5,000 queued runs, which a worker then completes. */
const measureOpenRequests = (follow: Follow) =>
  withFixture(STANDARD_WORKLOAD, async (fixture) => {
    const contender = await createErrandContender(fixture);
    const program = contender.start("api");
    const api = await connectToApi(fixture, program);
    const ids: string[] = [];
    await repeatConcurrently(OPEN_REQUEST_COUNT, async () => ids.push((await api.submit()).id));
    const before = await program.probe("measureMemory");

    const responses = Promise.allSettled(ids.map((id) => follow(api, id)));
    const deployment = { contender, workers: [program] };
    const countSubscriptions = async () =>
      (await fixture.redis.pubsub("CHANNELS", `${contender.store.prefix}*:run_*`)).length;
    await waitForCondition(fixture, deployment, async () => (await countSubscriptions()) === OPEN_REQUEST_COUNT);
    const open = await program.probe("measureMemory");
    const idleFrom = await program.probe("getCpuMs");
    await sleep(IDLE_S * 1000);
    const idleTo = await program.probe("getCpuMs");

    await runBatch(fixture, deployment, OPEN_REQUEST_COUNT, async () =>
      deployment.workers.push(contender.startWorker(200)),
    );
    const notifiedCount = (await responses).filter(
      (response) => response.status === "fulfilled" && response.value,
    ).length;
    if (notifiedCount !== OPEN_REQUEST_COUNT)
      throw new Error(`Only ${notifiedCount} of ${OPEN_REQUEST_COUNT} callers were notified that their run succeeded.`);
    const cpuMs = ((await program.probe("getCpuMs")) - idleTo) / OPEN_REQUEST_COUNT;
    return [
      (open.live - before.live) / OPEN_REQUEST_COUNT / 1000,
      open.resident / 1e6,
      (idleTo - idleFrom) / IDLE_S,
      cpuMs,
    ];
  });

export async function benchmarkOpenRequests(): Promise<void> {
  const rows = [
    ["Waits", ...(await measureOpenRequests(followByLongPoll)).map(formatNumber)],
    ["Event streams", ...(await measureOpenRequests(followByEventStream)).map(formatNumber)],
  ];
  printTable(["5,000 open", "Live each, kB", "Resident, MB", "Idle CPU, ms/s", "CPU to follow a run, ms"], rows);
}
