import type { Config } from "@errand/protocol";
import { type AccountStore, openAccountStore, openStore, type Store } from "@errand/store";
import type { OwnSecrets } from "@errand/worker";
import type { Logger } from "pino";
import { getEnvVariable } from "../config/environment.ts";
import { UserError } from "../terminal/user-error.ts";
import type { Secrets } from "./data-directory.ts";
import { collectOwnSecrets } from "./own-secrets.ts";
import type { ShutdownScope } from "./shutdown-scope.ts";

/** The dependencies that the API and a worker share. */
export interface ServiceDependencies {
  config: Config;
  store: Store;
  accounts: AccountStore;
  log: Logger;
  ownSecrets: OwnSecrets;
}

export async function openStorage(
  { url, config, secrets, log }: { url: string; config: Config; secrets: Secrets; log: Logger },
  scope: ShutdownScope,
): Promise<ServiceDependencies> {
  const store = await openStore({
    url,
    retention: config.retention,
    migration: { fallbacks: config.model.fallbacks, onProgress: (message) => log.info(message) },
    onError: (error) => log.warn(`Redis: ${error.message}`),
  }).catch((error: Error) => {
    throw new UserError(error.message);
  });
  scope.defer(() => store.close());
  for (const warning of store.warnings) log.warn(warning);
  return {
    config,
    store,
    log,
    ownSecrets: collectOwnSecrets(secrets),
    accounts: openAccountStore({ store, config, ...secrets }),
  };
}

export function requireRedisUrl(command: string): string {
  const url = getEnvVariable("REDIS_URL");
  if (url) return url;
  throw new UserError(
    `\`errand ${command}\` needs REDIS_URL. For one process with its own Redis, run \`errand serve\`.`,
  );
}

export function requireAdminKey({ adminKey }: Secrets): void {
  if (!adminKey) throw new UserError("ERRAND_API_KEY is not set. Generate an admin key with: openssl rand -hex 32");
}
