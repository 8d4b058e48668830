import type { OwnSecrets } from "@errand/worker";
import { getLoadedDotEnv } from "../config/environment.ts";
import { getDataDirectory, readStoredSecret, resolveSecrets, type SecretName, type Secrets } from "./data-directory.ts";

/** What a worker must keep from its tools, in addition to the credentials in the config. */
export function collectOwnSecrets(secrets: Secrets): OwnSecrets {
  const dotEnv = getLoadedDotEnv();
  const { REDIS_URL, OPENROUTER_API_KEY } = process.env;
  // A temporary stack has secrets of its own, but may run beside a service that uses the other two sets.
  const secretSets = [secrets, resolveSecrets((name) => process.env[name]), resolveSecrets(tryReadStoredSecret)];
  return {
    variableSets: [...secretSets, { REDIS_URL, OPENROUTER_API_KEY }, dotEnv?.variables ?? {}].map((variables) =>
      Object.fromEntries(Object.entries(variables).flatMap(([name, value]) => (value ? [[name, value.trim()]] : []))),
    ),
    paths: [getDataDirectory(), ...(dotEnv ? [dotEnv.path] : [])],
  };
}

function tryReadStoredSecret(name: SecretName): string | undefined {
  try {
    return readStoredSecret(name);
  } catch {
    // A child process runs as the same user, so it cannot read the file either.
    return undefined;
  }
}
