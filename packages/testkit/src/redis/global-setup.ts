import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { startRedis } from "./start-redis.ts";

interface SharedRedis {
  url: string;
  stop(): Promise<unknown>;
}

declare global {
  var errandSharedRedis: SharedRedis | undefined;
}

const REDIS_IMAGE = "redis:7-alpine";
const REDIS_ARGS = ["--appendonly", "no", "--save", "", "--maxmemory-policy", "noeviction"];
const DOCKER_SOCKETS = [
  "/var/run/docker.sock",
  join(homedir(), ".docker/run/docker.sock"),
  join(process.env.XDG_RUNTIME_DIR ?? "/run", "docker.sock"),
];

/** Starts the Redis that `getSharedRedis` returns, unless ERRAND_TEST_REDIS_URL is set. */
export default async function globalSetup(): Promise<void> {
  if (process.env.ERRAND_TEST_REDIS_URL) return;
  globalThis.errandSharedRedis = (await startContainer()) ?? (await startRedis({ args: REDIS_ARGS }));
  process.env.ERRAND_TEST_REDIS_URL = globalThis.errandSharedRedis.url;
}

async function startContainer(): Promise<SharedRedis | undefined> {
  // testcontainers is slow to load, so it is imported only if DOCKER_HOST or a Docker socket exists.
  if (!process.env.DOCKER_HOST && !DOCKER_SOCKETS.some((socket) => existsSync(socket))) return undefined;
  const { GenericContainer, Wait } = await import("testcontainers");
  try {
    const container = await new GenericContainer(REDIS_IMAGE)
      .withCommand(["redis-server", ...REDIS_ARGS])
      .withExposedPorts(6379)
      .withWaitStrategy(Wait.forLogMessage("Ready to accept connections"))
      .start();
    return { url: `redis://${container.getHost()}:${container.getMappedPort(6379)}`, stop: () => container.stop() };
  } catch (error) {
    console.warn(`Docker could not run ${REDIS_IMAGE} (${(error as Error).message}), so the tests use a local Redis.`);
    return undefined;
  }
}
