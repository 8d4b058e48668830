import { hasRouteScope, ROUTES } from "@errand/protocol";
import { createServiceClient } from "../../runtime/service-client.ts";
import { type CheckOutcome, createSuccess, createWarning } from "./check-result.ts";

/** Checks the running service at ERRAND_URL. */
export async function checkService(): Promise<CheckOutcome[]> {
  const client = createServiceClient();
  const { name, scopes } = await client.call("getMe");
  const mismatch = hasRouteScope(scopes, ROUTES.getStatus) && (await client.call("getStatus")).config_mismatch;
  return [createSuccess(`authenticated as ${name}`), ...(mismatch ? [createWarning(mismatch.message)] : [])];
}
