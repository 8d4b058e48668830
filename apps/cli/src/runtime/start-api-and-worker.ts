import { startApi } from "@errand/api";
import { startWorker } from "@errand/worker";
import type { getApiOptions } from "./api-options.ts";
import type { ServiceDependencies } from "./open-storage.ts";
import type { ShutdownScope } from "./shutdown-scope.ts";

/** The API starts first, so that EADDRINUSE is raised before the worker claims a run. */
export async function startApiAndWorker(
  dependencies: ServiceDependencies,
  options: ReturnType<typeof getApiOptions>,
  scope: ShutdownScope,
) {
  let workerMetrics = async () => "";
  const api = await startApi({ ...dependencies, ...options, workerMetrics: () => workerMetrics() });
  scope.defer(() => api.close());
  const worker = await startWorker(dependencies);
  scope.extendTimeout(dependencies.config.worker.shutdown_timeout_s * 1000);
  scope.defer(() => worker.stop());
  workerMetrics = worker.renderMetrics;
  return { api, worker };
}
