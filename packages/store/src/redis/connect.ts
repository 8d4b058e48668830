import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRetryDelayMs, RETRY_POLICIES } from "@errand/protocol";
import { Cluster, Redis } from "ioredis";
import { RedisConfigError } from "./errors.ts";

export type RedisConnection = Redis | Cluster;

const CONNECT_TIMEOUT_MS = 5000;
const SOCKET_TIMEOUT_MS = 2500;
const STATUS_POLL_INTERVAL_MS = 250;

export interface Connector {
  /** Its commands fail immediately during an outage, so that the caller chooses between a 503 and a retry. */
  createFailFastConnection(): Promise<RedisConnection>;
  /** Its commands are queued during an outage, as BullMQ's workers require. */
  createQueueingConnection(): RedisConnection;
}

interface ConnectionMode {
  failFast: boolean;
}

/** Opens a fail-fast connection, and detects whether `url` is a standalone server or a cluster node. */
export async function connectTo(url: string, onError: (error: Error) => void) {
  const createStandaloneClient = (mode: ConnectionMode) =>
    new Redis(url, {
      ...getNodeOptions(mode),
      ...getSniOptions(url),
      enableOfflineQueue: !mode.failFast,
      // Batches the commands of one event loop iteration into one write. A blocking command would stall its batch,
      // and only queueing connections send those.
      enableAutoPipelining: mode.failFast,
      retryStrategy: getReconnectDelayMs,
    });
  const initialClient = await waitUntilReady(createStandaloneClient({ failFast: true }), onError);
  const isCluster = (await initialClient.info("cluster")).includes("cluster_enabled:1");
  const { host, port, username, password, tls } = initialClient.options;
  // Each node's certificate is verified against that node's own host name.
  const nodeTls = typeof tls === "object" ? { ...tls, servername: undefined } : tls;
  const createClusterClient = (mode: ConnectionMode) =>
    new Cluster([{ host, port }], {
      enableOfflineQueue: !mode.failFast,
      clusterRetryStrategy: getReconnectDelayMs,
      // A certificate contains the host name, not the address that it resolves to.
      dnsLookup: (hostname, callback) => callback(null, hostname),
      redisOptions: { ...getNodeOptions(mode), username, password, tls: nodeTls },
    });

  const createClient = isCluster ? createClusterClient : createStandaloneClient;
  const connector: Connector = {
    createFailFastConnection: () => waitUntilReady(createClient({ failFast: true }), onError),
    createQueueingConnection: () => (createClient({ failFast: false }) as Redis).on("error", onError),
  };
  if (isCluster) initialClient.disconnect();
  return { connector, redis: isCluster ? await connector.createFailFastConnection() : initialClient };
}

/** ioredis counts `attempt` from 1. */
const getReconnectDelayMs = (attempt: number) => getRetryDelayMs(RETRY_POLICIES.redis, attempt - 1);

/** ioredis sends no TLS server name, by which a proxy selects among its databases. An IP address is not a valid one. */
function getSniOptions(url: string) {
  const { protocol, hostname = "" } = URL.parse(url) ?? {};
  return protocol === "rediss:" && !hostname.startsWith("[") && !isIP(hostname) && { tls: { servername: hostname } };
}

const getNodeOptions = ({ failFast }: ConnectionMode) => ({
  keepAlive: 10_000,
  maxRetriesPerRequest: failFast ? 0 : null,
  socketTimeout: failFast ? SOCKET_TIMEOUT_MS : undefined,
});

async function waitUntilReady<Connection extends RedisConnection>(redis: Connection, onError: (error: Error) => void) {
  const emitter = redis as Redis;
  let lastError: Error | undefined;
  const handshake = Promise.withResolvers<true>();
  emitter.once("ready", () => handshake.resolve(true));
  emitter.on("error", (error) => {
    lastError = error;
    if (/WRONGPASS|NOAUTH/.test(error.message)) handshake.resolve(true);
  });
  let deadline = Date.now() + CONNECT_TIMEOUT_MS;
  while (Date.now() < deadline) {
    if (await Promise.race([handshake.promise, sleep(STATUS_POLL_INTERVAL_MS, false, { ref: false })])) break;
    // Connected but not ready means that Redis is loading its data set, which has no timeout.
    if (redis.status === "connect" && !lastError) deadline = Date.now() + CONNECT_TIMEOUT_MS;
  }
  if (redis.status === "ready") {
    emitter.on("error", onError);
    return redis;
  }
  redis.disconnect();
  const reason = lastError?.message || `no response within ${CONNECT_TIMEOUT_MS} ms`;
  throw new RedisConfigError(`Cannot connect to Redis: ${reason}. Check REDIS_URL.`);
}
