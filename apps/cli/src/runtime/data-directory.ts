import { randomBytes } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { getEnvVariable } from "../config/environment.ts";
import { readTextFile } from "../config/read-text.ts";

const SECRETS = {
  ERRAND_API_KEY: { file: "admin-key", generate: () => `erk_${randomBytes(32).toString("base64url")}` },
  ERRAND_WEBHOOK_SECRET: { file: "webhook-secret", generate: () => `whsec_${randomBytes(32).toString("base64")}` },
  ERRAND_SECRET_KEY: { file: "secret-key", generate: () => randomBytes(32).toString("base64") },
};
export type SecretName = keyof typeof SECRETS;

export interface Secrets {
  adminKey?: string;
  adminWebhookSecret?: string;
  secretKey?: string;
}

export const resolveSecrets = <Value extends string | undefined>(getSecret: (name: SecretName) => Value) => ({
  adminKey: getSecret("ERRAND_API_KEY"),
  adminWebhookSecret: getSecret("ERRAND_WEBHOOK_SECRET"),
  secretKey: getSecret("ERRAND_SECRET_KEY"),
});

export const generateSecret = (name: SecretName): string => SECRETS[name].generate();

export const getDataDirectory = (): string => resolve(getEnvVariable("ERRAND_DATA_DIR") ?? ".errand");

export const getSecretPath = (name: SecretName): string => join(getDataDirectory(), SECRETS[name].file);

export const readStoredSecret = (name: SecretName): string | undefined =>
  readTextFile(getSecretPath(name))?.trim() || undefined;

export function createDataDirectory(): string {
  const directory = getDataDirectory();
  const isNew = mkdirSync(directory, { recursive: true, mode: 0o700 }) !== undefined;
  if (isNew) writeFileSync(join(directory, ".gitignore"), "*\n");
  return directory;
}

/** Returns the stored secret, or generates and stores one. The caller must hold the data directory's lock. */
export function getOrCreateSecret(name: SecretName): string {
  const storedSecret = readStoredSecret(name);
  if (storedSecret) return storedSecret;
  const secret = generateSecret(name);
  const temporaryFile = `${getSecretPath(name)}.new`;
  writeFileSync(temporaryFile, `${secret}\n`, { mode: 0o600, flush: true });
  renameSync(temporaryFile, getSecretPath(name));
  return secret;
}
