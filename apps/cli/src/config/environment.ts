import { statSync } from "node:fs";
import { resolve } from "node:path";
import { DECODABLE_URL, hasDecodableCredentials } from "@errand/protocol";
import { parse } from "dotenv";
import { UserError } from "../terminal/user-error.ts";
import { readTextFile } from "./read-text.ts";

interface VariableRule {
  isValid(value: string): boolean;
  expected: string;
}

const createUrlValidator = (protocol: RegExp) => (value: string) => protocol.test(URL.parse(value)?.protocol ?? "");
const getBase64ByteLength = (value: string) =>
  /^[\w+/-]+={0,2}$/.test(value) ? Buffer.from(value, "base64").length : 0;
const isCanonicalBase64 = (value: string) => Buffer.from(value, "base64").toString("base64") === value;
const HTTP_URL = { isValid: createUrlValidator(/^https?:$/), expected: "a URL that starts with http:// or https://" };
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

const VARIABLES = {
  ERRAND_CONFIG: null,
  ERRAND_DATA_DIR: null,
  OPENROUTER_API_KEY: null,
  HOST: null,
  ERRAND_URL: HTTP_URL,
  ERRAND_PUBLIC_URL: HTTP_URL,
  PORT: { isValid: (value) => /^\d+$/.test(value) && Number(value) < 65_536, expected: "a number from 0 to 65535" },
  REDIS_URL: {
    isValid: (value) => value.startsWith("/") || createUrlValidator(/^rediss?:$/)(value),
    expected: "a URL that starts with redis:// or rediss://, or the absolute path of a socket",
  },
  ERRAND_API_KEY: { isValid: (value) => /^[!-~]+$/.test(value), expected: "printable ASCII without spaces" },
  ERRAND_WEBHOOK_SECRET: {
    // standardwebhooks accepts only padded base64.
    isValid: (value) => /^whsec_./.test(value) && isCanonicalBase64(value.slice("whsec_".length)),
    expected: 'whsec_ and then padded base64. Generate one with: echo "whsec_$(openssl rand -base64 32)"',
  },
  ERRAND_SECRET_KEY: {
    isValid: (value) => getBase64ByteLength(value) === 32,
    expected: "32 bytes in base64. Generate one with: openssl rand -base64 32",
  },
  ERRAND_REDIS_MAXMEMORY: {
    isValid: (value) => /^[1-9]\d*[mg]b$/i.test(value),
    expected: "a size such as 512mb or 4gb",
  },
  ERRAND_LOG_LEVEL: { isValid: (value) => LOG_LEVELS.includes(value), expected: `one of ${LOG_LEVELS.join(", ")}` },
} satisfies Record<string, VariableRule | null>;

export type VariableName = keyof typeof VARIABLES;

let loadedDotEnv: { path: string; variables: Record<string, string> } | undefined;

/** The file that `loadDotEnv` read, if there was one. */
export const getLoadedDotEnv = () => loadedDotEnv;

/** Adds `./.env` to the environment. A variable that is already set keeps its value. */
export function loadDotEnv(): void {
  // Python projects often give this name to a virtual environment.
  if (statSync(".env", { throwIfNoEntry: false })?.isDirectory()) return;
  const text = readTextFile(".env");
  if (text === undefined) return;
  loadedDotEnv = { path: resolve(".env"), variables: parse(text) };
  for (const [name, value] of Object.entries(loadedDotEnv.variables)) process.env[name] ??= value;
}

/**
 * Returns the validated value of `name`. An empty value counts as unset, since Compose passes unset variables that way.
 * The error omits the value because it may be a secret.
 */
export function getEnvVariable(name: VariableName, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  const rule: VariableRule | null = VARIABLES[name];
  if (rule && !rule.isValid(value)) throw new UserError(`${name} must be ${rule.expected}`);
  if (name.endsWith("_URL") && !hasDecodableCredentials(value)) throw new UserError(`${name} must be ${DECODABLE_URL}`);
  return value;
}

export function getListenAddress(): { host: string; port: number } {
  return { host: getEnvVariable("HOST") ?? "127.0.0.1", port: Number(getEnvVariable("PORT") ?? 8080) };
}
