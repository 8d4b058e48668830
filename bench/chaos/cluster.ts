import { EventEmitter } from "node:events";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Run } from "../../packages/protocol/src/index.ts";
import {
  createStdioMcpServer,
  findFreePort,
  GATEWAY_MODEL,
  GATEWAY_PRICING,
  type McpTestServer,
  startErrand,
  startGateway,
  startMcpServer,
  startReceiver,
  startRedis,
  WEBHOOK_SECRET,
  waitUntil,
} from "../../packages/testkit/src/index.ts";
import { createConfig, FALLBACK_MODELS } from "./config.ts";
import { createModel } from "./model.ts";
import { startRedisProxy } from "./redis-proxy.ts";
import { createTools, type Execution } from "./tools.ts";

export const MAX_MEMORY = "2gb";
export const PROCESS_NAMES = ["api", "worker1", "worker2"] as const;
export type ProcessName = (typeof PROCESS_NAMES)[number];

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** Starts one API, two workers and Redis as real processes, with their MCP servers, gateway and webhook receiver. */
export async function startCluster() {
  const redis = await startRedis({ args: ["--maxmemory", MAX_MEMORY] });
  const network = await startRedisProxy(redis.port);

  const httpExecutions: Execution[] = [];
  const tools = createTools((execution) => httpExecutions.push(execution));
  const statelessServer = await startMcpServer({ json: true, tools });
  const statefulServer = await startMcpServer({ kind: "stateful", tools });
  /** By config version. An old URL stays reachable, so that a call to it is recorded. */
  const gatedServers: McpTestServer[] = [];
  const stdioServer = createStdioMcpServer({
    ignoresShutdown: true,
    useWrapperProcess: true,
    toolsModule: import.meta.resolve("./stdio-tools.ts"),
  });
  const logDirectory = mkdtempDisposableSync(join(tmpdir(), "errand-chaos-"));
  const executionLogFile = join(logDirectory.path, "executions.jsonl");
  writeFileSync(executionLogFile, "");

  const model = createModel();
  const gateway = await startGateway({
    record: false,
    reply: model.reply,
    models: [GATEWAY_MODEL, ...FALLBACK_MODELS].map((id) => ({ id, context_length: 1e6, pricing: GATEWAY_PRICING })),
  });

  // The first delivery of every 20th message gets a 500.
  const seenMessageIds = new Set<unknown>();
  const webhooksByRun = new Map<string, Set<string>>();
  const webhookEvents = new EventEmitter<{ "run.failed": [Run] }>();
  const receiver = await startReceiver({
    secret: WEBHOOK_SECRET,
    respond({ headers, message }) {
      if (!seenMessageIds.has(headers["webhook-id"]) && seenMessageIds.add(headers["webhook-id"]).size % 20 === 0)
        return 500;
      const finalWebhooks = webhooksByRun.getOrInsertComputed(message.data.id, () => new Set());
      if (message.type !== "run.waiting") finalWebhooks.add(`${message.type} ${headers["webhook-id"]}`);
      if (message.type === "run.failed") webhookEvents.emit(message.type, message.data);
      return 204;
    },
  });

  const configs: unknown[] = [];
  async function addConfigVersion(): Promise<void> {
    const gatedServer = await startMcpServer({ json: true, tools });
    gatedServers.push(gatedServer);
    const config = createConfig(configs.length, {
      gateway,
      statelessUrl: statelessServer.url,
      statefulUrl: statefulServer.url,
      gatedUrl: gatedServer.url,
      stdioCommand: { ...stdioServer.config, env: { EXECUTION_LOG_FILE: executionLogFile } },
    });
    configs.push(config);
  }
  await addConfigVersion();

  /** For each process, when it got each config version: between the exit of one instance and the start of the next. */
  const upgradeTimesMs: Record<ProcessName, number[]> = { api: [0], worker1: [0], worker2: [0] };
  const listOutdatedProcesses = () => PROCESS_NAMES.filter((name) => upgradeTimesMs[name].length < configs.length);

  const port = String(await findFreePort());
  // A process that starts during another fault exits, so retry as a supervisor would.
  const startProcess = (name: ProcessName) =>
    waitUntil(() =>
      startErrand({
        command: name === "api" ? "api" : "worker",
        config: configs[upgradeTimesMs[name].length - 1],
        env: { REDIS_URL: network.url, PORT: name === "api" ? port : "0" },
      }),
    );
  const processes = {
    api: await startProcess("api"),
    worker1: await startProcess("worker1"),
    worker2: await startProcess("worker2"),
  };

  async function upgradeProcess(name: ProcessName): Promise<void> {
    await processes[name].stop();
    upgradeTimesMs[name].push(Date.now());
    processes[name] = await startProcess(name);
  }

  async function finishRollout(): Promise<void> {
    for (const name of listOutdatedProcesses()) await upgradeProcess(name);
  }

  const listHttpServers = () => [statelessServer, statefulServer, ...gatedServers];

  return {
    redis,
    network,
    statelessServer,
    statefulServer,
    gatedServers,
    stdioServer,
    model,
    processes,
    webhooksByRun,
    webhookEvents,
    url: processes.api.url,
    webhook: receiver.url,
    async restartProcess(name: ProcessName) {
      await processes[name].stop();
      processes[name] = await startProcess(name);
    },
    /** Adds a config version, which no process has yet. */
    async startRollout() {
      await finishRollout();
      await addConfigVersion();
    },
    upgradeProcess,
    finishRollout,
    isRollingOut: () => listOutdatedProcesses().length > 0,
    getConfigVersion: (name: ProcessName, atMs: number) => upgradeTimesMs[name].findLastIndex((ms) => ms <= atMs),
    /** Includes the calls that an injected fault kept from executing. */
    listReceivedCalls: () => [...listHttpServers().flatMap(({ calls }) => calls), ...stdioServer.getCalls()],
    listExecutions(): Execution[] {
      const lines = readFileSync(executionLogFile, "utf8").split("\n").slice(0, -1);
      return [...httpExecutions, ...lines.map((line) => JSON.parse(line))];
    },
    async close() {
      await Promise.all(Object.values(processes).map((errand) => errand.stop()));
      network.close();
      await Promise.all([redis.stop(), ...[...listHttpServers(), gateway, receiver].map((server) => server.close())]);
      stdioServer.close();
      logDirectory.remove();
    },
  };
}
