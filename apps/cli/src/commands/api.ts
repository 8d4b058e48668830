import { getEnvVariable } from "../config/environment.ts";
import { loadConfig } from "../config/load-config.ts";
import { resolveSecrets } from "../runtime/data-directory.ts";
import { createServiceLogger } from "../runtime/logger.ts";
import { openStorage, requireAdminKey, requireRedisUrl } from "../runtime/open-storage.ts";
import { serveApi } from "../runtime/serve-api.ts";
import { withShutdownScope } from "../runtime/shutdown-scope.ts";

export const runApiCommand = () =>
  withShutdownScope(async (scope) => {
    const secrets = resolveSecrets(getEnvVariable);
    requireAdminKey(secrets);
    const url = requireRedisUrl("api");
    const { config } = loadConfig();
    const log = await createServiceLogger();

    await serveApi(await openStorage({ url, config, secrets, log }, scope), scope);
  });
