import { createClient } from "@errand/client";
import { getEnvVariable, getListenAddress } from "../config/environment.ts";
import { UserError } from "../terminal/user-error.ts";
import { readStoredSecret } from "./data-directory.ts";

const LOOPBACK_HOST_PATTERN = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Uses ERRAND_URL, or else the address that `errand serve` listens on with the same environment. */
function getServiceAddress(): { url: string; apiKey: string } {
  const url = getEnvVariable("ERRAND_URL") ?? getLocalUrl();
  // The data directory's admin key is sent only to a loopback address.
  const isLocal = LOOPBACK_HOST_PATTERN.test(new URL(url).hostname);
  const apiKey = getEnvVariable("ERRAND_API_KEY") ?? (isLocal ? readStoredSecret("ERRAND_API_KEY") : undefined);
  if (apiKey) return { url, apiKey };
  throw new UserError(`No API key is set for ${url}. Set ERRAND_API_KEY, or start \`errand serve\` in this directory.`);
}

export const createServiceClient = () => createClient({ ...getServiceAddress(), retries: 2 });

function getLocalUrl(): string {
  const { host, port } = getListenAddress();
  if (host === "0.0.0.0" || host === "::") return `http://127.0.0.1:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
