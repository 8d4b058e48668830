import { startWorker } from "@errand/worker";
import { getEnvVariable, getListenAddress } from "../config/environment.ts";
import { checkModelKey, loadConfig } from "../config/load-config.ts";
import { resolveSecrets } from "../runtime/data-directory.ts";
import { createServiceLogger } from "../runtime/logger.ts";
import { openStorage, requireRedisUrl } from "../runtime/open-storage.ts";
import { withShutdownScope } from "../runtime/shutdown-scope.ts";

export const runWorkerCommand = ({ untilIdle }: { untilIdle?: boolean }) =>
  withShutdownScope(async (scope) => {
    const url = requireRedisUrl("worker");
    const address = getEnvVariable("PORT") ? getListenAddress() : {};
    const { config } = loadConfig();
    const log = await createServiceLogger();
    const modelKeyError = checkModelKey(config);
    if (modelKeyError) log.warn(modelKeyError);

    const dependencies = await openStorage({ url, config, secrets: resolveSecrets(getEnvVariable), log }, scope);
    const worker = await startWorker({ ...dependencies, ...address, untilIdle });
    scope.extendTimeout(dependencies.config.worker.shutdown_timeout_s * 1000);
    scope.defer(() => worker.stop());
    log.info({ url: worker.url }, "Ready: worker");
    await Promise.race([scope.stopRequested, worker.stopped]);
    log.info("Stopping");
  });
