import { startApi } from "@errand/api";
import { getApiOptions } from "./api-options.ts";
import type { ServiceDependencies } from "./open-storage.ts";
import type { ShutdownScope } from "./shutdown-scope.ts";

/** Serves the API without a worker until a stop is requested. */
export async function serveApi(dependencies: ServiceDependencies, scope: ShutdownScope): Promise<void> {
  const server = await startApi({ ...dependencies, ...getApiOptions() });
  scope.defer(() => server.close());
  dependencies.log.info({ url: server.url }, "Ready: API and dashboard");
  await scope.stopRequested;
  dependencies.log.info("Stopping");
}
