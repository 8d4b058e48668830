import { createClient } from "@errand/client";
import type { Config } from "@errand/protocol";
import { getApiOptions } from "./api-options.ts";
import { generateSecret, resolveSecrets } from "./data-directory.ts";
import { createBackgroundLogger } from "./logger.ts";
import { openStorage } from "./open-storage.ts";
import { startTemporaryRedis } from "./redis/temporary-redis.ts";
import type { ShutdownScope } from "./shutdown-scope.ts";
import { startApiAndWorker } from "./start-api-and-worker.ts";

/**
 * Starts Redis, the API and a worker for the duration of one command. It never shares a running service's Redis, whose
 * workers could claim the run with a different config.
 */
export async function startTemporaryStack(
  config: Config,
  scope: ShutdownScope,
  address = { host: "127.0.0.1", port: 0 },
) {
  const secrets = resolveSecrets(generateSecret);
  const log = await createBackgroundLogger();
  const redisUrl = await startTemporaryRedis(scope);
  const dependencies = await openStorage({ url: redisUrl, config, secrets, log }, scope);
  const { api } = await startApiAndWorker(
    dependencies,
    { ...getApiOptions(), ...address, publicUrl: undefined },
    scope,
  );
  return { url: api.url, secrets, client: createClient({ url: api.url, apiKey: secrets.adminKey }) };
}
