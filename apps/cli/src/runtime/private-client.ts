import type { Client } from "@errand/client";
import { UserError } from "../terminal/user-error.ts";
import type { ShutdownScope } from "./shutdown-scope.ts";

/** Starts a temporary stack and returns its client. The imports are lazy because remote commands do not need them. */
export async function startPrivateClient(scope: ShutdownScope, { needsModel = false } = {}): Promise<Client> {
  const { loadConfig, checkModelKey } = await import("../config/load-config.ts");
  const { config } = loadConfig();
  const modelKeyError = needsModel && checkModelKey(config);
  if (modelKeyError) throw new UserError(modelKeyError);
  const { startTemporaryStack } = await import("./temporary-stack.ts");
  return (await startTemporaryStack(config, scope)).client;
}
