import type { Logger } from "pino";
import { getEnvVariable } from "../config/environment.ts";
import { checkModelKey, loadConfig } from "../config/load-config.ts";
import { getApiOptions } from "../runtime/api-options.ts";
import { createDataDirectory, getOrCreateSecret, getSecretPath, resolveSecrets } from "../runtime/data-directory.ts";
import { createServiceLogger } from "../runtime/logger.ts";
import { openStorage, requireAdminKey } from "../runtime/open-storage.ts";
import { startPrivateRedis } from "../runtime/redis/private-redis.ts";
import { serveApi } from "../runtime/serve-api.ts";
import { type ShutdownScope, withShutdownScope } from "../runtime/shutdown-scope.ts";
import { startApiAndWorker } from "../runtime/start-api-and-worker.ts";

export const runServeCommand = ({ worker: withWorker }: { worker: boolean }) =>
  withShutdownScope(async (scope) => {
    const { config } = loadConfig();
    const options = getApiOptions();
    const log = await createServiceLogger();
    const url = getEnvVariable("REDIS_URL");
    const redis = url ? { url, secrets: resolveSecrets(getEnvVariable) } : await startPrivateStorage(log, scope);
    requireAdminKey(redis.secrets);
    const modelKeyError = checkModelKey(config);
    if (modelKeyError) log.warn(modelKeyError);

    const dependencies = await openStorage({ ...redis, config, log }, scope);
    if (!withWorker) return serveApi(dependencies, scope);
    const { api, worker } = await startApiAndWorker(dependencies, options, scope);
    log.info({ url: api.url }, "Ready: API, dashboard and worker");
    await Promise.race([scope.stopRequested, worker.stopped]);
    log.info("Stopping");
    // Concurrently, because both share one shutdown timeout.
    await Promise.all([api.close(), worker.stop()]);
  });

async function startPrivateStorage(log: Logger, scope: ShutdownScope) {
  const directory = createDataDirectory();
  const url = await startPrivateRedis(directory, log, scope);
  const secrets = resolveSecrets((name) => getEnvVariable(name) ?? getOrCreateSecret(name));
  log.info(`REDIS_URL is not set, so runs are stored by a private Redis in ${directory}`);
  if (!getEnvVariable("ERRAND_API_KEY")) log.info(`The admin key is in ${getSecretPath("ERRAND_API_KEY")}`);
  return { url, secrets };
}
