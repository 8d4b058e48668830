import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Queue, QueueEvents } from "bullmq";
import {
  ADMIN_KEY_ID,
  Config,
  DEFAULT_AGENT,
  FinalStatus,
  type RunRequest,
} from "../../packages/protocol/src/index.ts";
import { openStore, type Store } from "../../packages/store/src/index.ts";
import { ADMIN_KEY, getErrandBinPath, WEBHOOK_SECRET } from "../../packages/testkit/src/errand-process.ts";
import { compileProgram, temporaryDirectory } from "./compile.ts";
import type { Fixture, Program } from "./fixture.ts";
import { options } from "./options.ts";
import { SERVER } from "./workload.ts";

export interface Contender {
  name: string;
  startWorker(concurrency: number): Program;
  /** Queues a run, and returns a function that waits for it to end. */
  submit(prompt: string): Promise<() => Promise<unknown>>;
  /** The number of succeeded runs, according to the contender's own data in Redis. */
  countSucceeded(): Promise<number>;
}

export const ERRAND = "errand";
export const FLOOR = "floor";
export const PEERS = ["vercel-ai", "openai-agents", "langgraph"];

export function createContenders(fixture: Fixture, names: string[]): Promise<Contender[]> {
  const selectedNames = names.filter((name) => options.only?.includes(name) ?? true);
  return Promise.all(
    selectedNames.map((name) =>
      name === ERRAND ? createErrandContender(fixture) : createBullMqContender(fixture, name),
    ),
  );
}

export interface ErrandContender extends Contender {
  store: Store;
  start(command: "worker" | "api", concurrency?: number): Program;
}

/** The built CLI with default settings, except for higher limits and `approval: auto`. */
export async function createErrandContender(
  fixture: Fixture,
  request: Partial<RunRequest> = {},
): Promise<ErrandContender> {
  const { redisUrl, model, server, maxSteps } = fixture.workerSettings;
  const settings = {
    model,
    limits: { max_steps: maxSteps, max_tool_calls: maxSteps, timeout_s: 600, max_cost_usd: 10 },
    network: { allow: ["127.0.0.1"] },
    // The peers share one MCP client. For a stdio server, Errand does so only with `shared`.
    servers: { [SERVER]: { ...server, approval: "auto", shared: "command" in server || undefined } },
  };
  const { retention, limits } = Config.parse(settings);
  const store = await openStore({ url: redisUrl, retention });
  fixture.defer(store.close);

  function start(command: "worker" | "api", concurrency?: number): Program {
    const configFile = join(temporaryDirectory, `${randomUUID()}.yaml`);
    writeFileSync(configFile, JSON.stringify({ ...settings, worker: { concurrency } }));
    const secrets = { ERRAND_API_KEY: ADMIN_KEY, ERRAND_WEBHOOK_SECRET: WEBHOOK_SECRET };
    const PORT = command === "api" ? "0" : undefined;
    return fixture.startProgram([getErrandBinPath(), command], {
      ERRAND_CONFIG: configFile,
      REDIS_URL: redisUrl,
      PORT,
      ...secrets,
    });
  }

  /** Waits as the API does: it subscribes, reads once, and reads again at the end. */
  async function waitForRunEnd(id: string): Promise<void> {
    const { promise: runEnded, resolve } = Promise.withResolvers<void>();
    const isFinal = (status: unknown) => FinalStatus.options.some((final) => final === status);
    const unsubscribe = await store.watchRun(id, "rested", (status) => isFinal(status) && resolve());
    if (!isFinal((await store.readRun(id))?.status)) await runEnded.then(() => store.readRun(id));
    unsubscribe();
  }

  return {
    name: ERRAND,
    store,
    start,
    startWorker: (concurrency) => start("worker", concurrency),
    async submit(prompt) {
      const spec = { key: ADMIN_KEY_ID, agent: DEFAULT_AGENT, model: model.default, fallbacks: [], limits };
      const creation = await store.createRun({ ...spec, request: { prompt, ...request } });
      if (creation.outcome !== "created")
        throw new Error(`createRun returned "${creation.outcome}", expected "created"`);
      return () => waitForRunEnd(creation.run.id);
    },
    countSucceeded: () => fixture.redis.zcard(`${store.prefix}index:status:succeeded`),
  };
}

/**
 * The suffix `-bundled` builds the program into one minified file, and `-flagged` applies the garbage collector
 * settings of Errand's worker.
 */
async function createBullMqContender(fixture: Fixture, name: string): Promise<Contender> {
  const [, source, bundled, flagged] = /^(.+?)(-bundled)?(-flagged)?$/.exec(name) ?? [];
  const flags = flagged ? ["--import", compileProgram("workers/tuned-collector.ts")] : [];
  const program = compileProgram(`workers/${source}.ts`, { packages: bundled ? "bundle" : "external" });
  const queue = new Queue(name, { connection: fixture.redis });
  fixture.defer(() => queue.close());
  let events: QueueEvents | undefined;
  fixture.defer(() => events?.close());

  return {
    name,
    startWorker: (concurrency) =>
      fixture.startProgram([
        ...flags,
        program,
        JSON.stringify({ ...fixture.workerSettings, queue: name, concurrency }),
      ]),
    async submit(prompt) {
      const job = await queue.add("run", prompt);
      return () => {
        events ??= new QueueEvents(name, { connection: fixture.redis });
        return job.waitUntilFinished(events);
      };
    },
    countSucceeded: () => queue.getCompletedCount(),
  };
}
