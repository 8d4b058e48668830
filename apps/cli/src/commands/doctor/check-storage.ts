import { Config } from "@errand/protocol";
import { MigrationRequiredError, openStore, type Store } from "@errand/store";
import { getEnvVariable } from "../../config/environment.ts";
import { getDataDirectory, resolveSecrets } from "../../runtime/data-directory.ts";
import { requireAdminKey } from "../../runtime/open-storage.ts";
import { findRedisBinary } from "../../runtime/redis/binary.ts";
import { startTemporaryRedis } from "../../runtime/redis/temporary-redis.ts";
import type { ShutdownScope } from "../../runtime/shutdown-scope.ts";
import { type CheckOutcome, createSuccess, createWarning } from "./check-result.ts";

/** Without REDIS_URL, tests the binary with a temporary Redis and does not touch the data directory. */
export async function checkRedis(scope: ShutdownScope): Promise<CheckOutcome[]> {
  const configuredUrl = getEnvVariable("REDIS_URL");
  const url = configuredUrl ?? (await startTemporaryRedis(scope));
  let store: Store;
  try {
    store = await openStore({ url, retention: Config.parse({}).retention });
  } catch (error) {
    if (error instanceof MigrationRequiredError) return [createWarning(error.message)];
    throw error;
  }
  scope.defer(() => store.close());
  if (!configuredUrl)
    return [
      createSuccess(`${findRedisBinary()} works; \`errand serve\` runs a private Redis in ${getDataDirectory()}`),
    ];

  const { workers, queued, pauses, config_mismatch } = await store.readStatus();
  return [
    createSuccess(`connected; workers: ${workers}, queued runs: ${queued}`),
    ...store.warnings.map(createWarning),
    ...pauses.map(({ model, reason }) =>
      createWarning(`The ${model ? `model ${JSON.stringify(model)}` : "queue"} is paused: ${reason}`),
    ),
    ...(config_mismatch ? [createWarning(config_mismatch.message)] : []),
  ];
}

export function checkSecrets(): CheckOutcome[] {
  const secrets = resolveSecrets(getEnvVariable);
  if (!getEnvVariable("REDIS_URL"))
    return [createSuccess("unset secrets are generated once and stored in the data directory")];
  requireAdminKey(secrets);
  const warnings = [
    ...(secrets.adminWebhookSecret ? [] : ["ERRAND_WEBHOOK_SECRET is not set, so the admin key gets no webhooks."]),
    ...(secrets.secretKey ? [] : ["ERRAND_SECRET_KEY is not set, so no connection can store credentials."]),
  ];
  return warnings.length > 0 ? warnings.map(createWarning) : [createSuccess("all three are set")];
}
