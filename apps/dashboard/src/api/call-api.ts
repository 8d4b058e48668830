import { createClient, ErrandError, type Input, type Output, type RouteName } from "@errand/client";
import { getCurrentKey, signOut } from "../session/stored-key.ts";

const createApiClient = (apiKey: string) => createClient({ url: "", apiKey, retries: 0 });

/** Calls route `name` with the session's API key. Signs out if that key gets HTTP 401. */
export async function callApi<Name extends RouteName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const key = getCurrentKey() ?? "";
  const sendRequest = createApiClient(key).call as (name: Name, input: Input<Name>) => Promise<Output<Name>>;
  try {
    return await sendRequest(name, input);
  } catch (error) {
    if (getHttpStatus(error) === 401 && key === getCurrentKey())
      signOut("The API key is no longer accepted (HTTP 401). Sign in again.");
    throw error;
  }
}

export const verifyKey = (key: string) => createApiClient(key).call("getMe");
export const fetchUsageCsv: ReturnType<typeof createClient>["usageCsv"] = (query) =>
  createApiClient(getCurrentKey() ?? "").usageCsv(query);

/** Creates a random `Idempotency-Key` header. `crypto.randomUUID` is unavailable over plain HTTP. */
export const createIdempotencyHeaders = () => ({
  "idempotency-key": crypto.getRandomValues(new Uint32Array(4)).join("-"),
});

/** Returns the HTTP status of `error`, or undefined if there was no response. */
export const getHttpStatus = (error: unknown): number | undefined =>
  (error instanceof ErrandError && error.status) || undefined;

export function formatError(error: Error): string {
  if (!(error instanceof ErrandError)) return error.message;
  if (error.code === "unreachable")
    return `Cannot connect to the Errand API at ${location.origin}. Check that the server is running.`;
  if (error.code === "unauthorized") return "The API key is invalid or revoked (HTTP 401).";
  return error.errors.map(({ path, message }) => `${path} ${message}`.trim()).join("; ") || error.message;
}
