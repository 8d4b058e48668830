import type { RouteName } from "@errand/protocol";
import { waitBeforeRetry } from "./backoff.ts";
import { createUnreachableError, ErrandError, getMediaType, parseErrorResponse } from "./errand-error.ts";
import { type Abortable, OPERATIONS } from "./operations.ts";

const RUN_CREATING_ROUTES = new Set<RouteName>(["createRun", "runAndWait", "retryRun"]);
const NON_JSON_MEDIA_TYPES: Partial<Record<RouteName, string>> = {
  listEvents: "text/event-stream",
  getUsage: "text/csv",
  getMetrics: "text/plain",
};
const RETRYABLE_STATUSES = new Set([408, 500, 502, 503, 504]);
/** An error with a longer `Retry-After` is thrown instead of retried. */
const MAX_RETRY_AFTER_S = 60;

export interface ClientOptions {
  /** Errand's base URL, including any proxy path prefix. In a browser, "" is the page's origin. */
  url: string;
  apiKey?: string;
  /** Maximum retries of an idempotent request. Default: 5, over about 12 seconds. */
  retries?: number;
  /** Timeout of one attempt, added to the request's `wait` parameter. Default: 60,000. */
  timeoutMs?: number;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export interface Call extends Abortable {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Transport {
  /** `read` is part of the attempt: it shares the attempt's timeout and is retried with it. */
  send<Result>(name: RouteName, call: Call, read: (response: Response) => Promise<Result>): Promise<Result>;
}

export function createTransport(options: ClientOptions): Transport {
  const { apiKey, retries = 5, timeoutMs = 60_000, fetch: fetchResponse = (url, init) => fetch(url, init) } = options;
  const baseUrl = options.url.replace(/\/+$/, "");
  if (!/^(https?:\/\/[^@?#]+$|\/|$)/i.test(baseUrl)) {
    throw new TypeError("url must start with http:// or https:// and contain no credentials, query or fragment");
  }
  // fetch rejects such a header too, but its error message contains the key.
  if (/[^ -~]/.test(apiKey?.trim() ?? "")) throw new TypeError("apiKey must contain only printable ASCII characters");

  async function sendAttempt<Result>(
    name: RouteName,
    { url, attemptTimeoutMs, ...init }: RequestInit & { url: string; attemptTimeoutMs: number },
    read: (response: Response) => Promise<Result>,
  ): Promise<Result> {
    const { signal } = init;
    signal?.throwIfAborted();
    const controller = new AbortController();
    const abort = () => controller.abort(new Error(`timed out after ${attemptTimeoutMs / 1000} s`));
    const timer = Number.isFinite(attemptTimeoutMs) ? setTimeout(abort, attemptTimeoutMs) : undefined;
    signal?.addEventListener("abort", abort);
    try {
      // Following a redirect would turn `POST /v1/runs` into `GET /v1/runs`.
      const response = await fetchResponse(url, { ...init, redirect: "manual", signal: controller.signal });
      if (isExpectedResponse(name, response)) return await read(response);
      throw await parseErrorResponse(response, baseUrl);
    } catch (error) {
      signal?.throwIfAborted();
      throw error instanceof ErrandError ? error : createUnreachableError(baseUrl, error);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  const transport: Transport = {
    async send(name, call, read) {
      const [method, path] = OPERATIONS[name].split(" ") as [string, string];
      const headers = new Headers(call.headers);
      if (apiKey) headers.set("authorization", `Bearer ${apiKey.trim()}`);
      if (call.body !== undefined) headers.set("content-type", "application/json");
      if (RUN_CREATING_ROUTES.has(name) && !headers.has("idempotency-key"))
        headers.set("idempotency-key", createIdempotencyKey());
      const waitS = Number(call.query?.wait ?? (name === "runAndWait" ? Number.POSITIVE_INFINITY : 0));
      const request = {
        url: baseUrl + interpolatePath(path, call.params) + formatQueryString(call.query),
        method,
        headers,
        body: JSON.stringify(call.body),
        signal: call.signal,
        attemptTimeoutMs: timeoutMs + waitS * 1000,
      };
      for (let retryCount = 0; ; retryCount++) {
        try {
          return await sendAttempt(name, request, read);
        } catch (error) {
          if (!(error instanceof ErrandError)) throw error;
          error.idempotencyKey = headers.get("idempotency-key") ?? undefined;
          if (retryCount >= retries || !isRetryable(error, method === "GET" || RUN_CREATING_ROUTES.has(name)))
            throw error;
          await waitBeforeRetry(retryCount, call.signal, (error.retryAfterS ?? 0) * 1000);
          // `POST /run` must wait for the end, so it is resent instead, and its idempotency key finds the run.
          if (!error.runId || name === "runAndWait") continue;
          try {
            const query = { wait: call.query?.wait };
            return await transport.send("getRun", { params: { id: error.runId }, query, signal: call.signal }, read);
          } catch (readError) {
            if (!(readError instanceof ErrandError)) throw readError;
            // Only a 404 shows that the run was not stored.
            if (readError.code !== "not_found") throw error;
          }
        }
      }
    },
  };
  return transport;
}

function isExpectedResponse(name: RouteName, response: Response): boolean {
  const mediaType = getMediaType(response);
  // A 2xx from a sign-in page or another service must not be parsed as an API response.
  if (response.status === 204) return name === "listEvents" || OPERATIONS[name].startsWith("DELETE");
  if (response.ok)
    return mediaType === "application/json" || (mediaType !== undefined && mediaType === NON_JSON_MEDIA_TYPES[name]);
  const containsRun = name === "runAndWait" && mediaType === "application/json" && [422, 504].includes(response.status);
  return containsRun || response.status === 304;
}

function isRetryable({ status, code, retryAfterS = 0 }: ErrandError, isIdempotent: boolean): boolean {
  if (retryAfterS > MAX_RETRY_AFTER_S || code === "no_worker") return false;
  // A 429 means that the request was not processed, so any method can be retried.
  return status === 429 || (isIdempotent && (code === "unreachable" || RETRYABLE_STATUSES.has(status)));
}

function interpolatePath(path: string, params: Call["params"]): string {
  return path.replace(/:(\w+)/g, (_, name) => {
    const value = params?.[name];
    // URL normalization removes these segments, even when percent-encoded, which would select another route.
    if (!value || value === "." || value === "..")
      throw new TypeError(`Invalid path parameter ${name}: ${JSON.stringify(value)}`);
    return encodeURIComponent(value);
  });
}

function formatQueryString(query: Call["query"] = {}): string {
  const definedEntries = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const pairs = definedEntries.map(([name, value]): [string, string] => [name, String(value)]);
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
}

/** `crypto.randomUUID` is unavailable on a page served over plain HTTP. */
const createIdempotencyKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
