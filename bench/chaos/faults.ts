import { setTimeout as sleep } from "node:timers/promises";
import { dropSocket, type GatewayReply, type McpFault, replyWithError } from "../../packages/testkit/src/index.ts";
import { type Cluster, MAX_MEMORY, PROCESS_NAMES } from "./cluster.ts";
import { LEASE_S } from "./config.ts";
import { type Random, shuffle } from "./random.ts";
import type { NetworkState } from "./redis-proxy.ts";

/** Resolves when the fault is removed. Errand's recovery overlaps with the next fault. */
export type Fault = (cluster: Cluster, random: Random) => Promise<unknown>;

const pickWorker = (random: Random) => (random(1, 2) === 1 ? "worker1" : "worker2");

function failStatelessServers({ statelessServer, gatedServers }: Cluster, ...faults: McpFault[]): void {
  statelessServer.failNext(...faults);
  gatedServers.at(-1)?.failNext(...faults.slice(0, 1));
}

export const createNetworkFault =
  (networkState: NetworkState, minMs: number, maxMs: number): Fault =>
  async (cluster, random) => {
    cluster.network.setState(networkState);
    await sleep(random(minMs, maxMs));
    cluster.network.setState("connected");
  };

const createGatewayFault =
  (outage: GatewayReply): Fault =>
  async ({ model }, random) => {
    model.outage = outage;
    await sleep(random(200, 1200));
    model.outage = undefined;
  };

/** Restarts the processes one by one with a new config. If the last is a worker, it is left to `finishRollout`. */
const rollOutConfig: Fault = async (cluster, random) => {
  await cluster.startRollout();
  const names = shuffle(PROCESS_NAMES, random);
  for (const name of names.at(-1) === "api" ? names : names.slice(0, -1)) {
    await cluster.upgradeProcess(name);
    await sleep(random(0, 300));
  }
};

/** A trial with fewer faults than there are kinds takes them from the top. */
export const FAULTS: Record<string, Fault> = {
  async "worker killed"(cluster, random) {
    const name = pickWorker(random);
    await cluster.processes[name].kill();
    await cluster.restartProcess(name);
  },
  "config changed": rollOutConfig,
  async "worker paused past its lease"({ processes }, random) {
    const { child } = processes[pickWorker(random)];
    child.kill("SIGSTOP");
    await sleep(random(LEASE_S * 2000, LEASE_S * 3000));
    child.kill("SIGCONT");
  },
  async "API killed"(cluster) {
    await cluster.processes.api.kill();
    await cluster.restartProcess("api");
  },
  "Redis stalls": createNetworkFault("stalled", 2500, 5000),
  "MCP server loses its sessions": async ({ statefulServer }) => statefulServer.clearSessions(),
  "Redis replies time out": createNetworkFault("one-way", 2500, 5000),
  "Redis loses replies": createNetworkFault("dropping replies", 20, 300),
  "Redis unreachable": createNetworkFault("unreachable", 1000, 4000),
  "Redis killed": ({ redis }) => redis.restart(),
  "worker stopped": (cluster, random) => cluster.restartProcess(pickWorker(random)),
  async "Redis full"({ redis }, random) {
    await redis.sendCommand("CONFIG", "SET", "maxmemory", "1mb");
    await sleep(random(500, 2500));
    await redis.sendCommand("CONFIG", "SET", "maxmemory", MAX_MEMORY);
  },
  "MCP server drops sockets": async (cluster) => failStatelessServers(cluster, "drop", "drop", "http-500", "drop"),
  "MCP server hangs": async (cluster) => failStatelessServers(cluster, "hang", "hang", "hang"),
  "MCP server crashes": async ({ statelessServer, statefulServer }, random) =>
    (random(0, 1) ? statelessServer : statefulServer).failNext("crash"),
  async "MCP child killed"({ stdioServer }) {
    const [pid] = stdioServer.getRunningPids();
    if (pid) process.kill(pid, "SIGKILL");
  },
  "gateway down": createGatewayFault(dropSocket()),
  "gateway rate-limits": createGatewayFault(replyWithError(429, { retryAfterS: 1 })),
  "gateway out of credit": createGatewayFault(replyWithError(402)),
};
