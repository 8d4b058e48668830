import { unescape as unescapeUrl } from "node:querystring";

export interface FetchOptions extends RequestInit {
  /** The timeout of each redirect hop, including its response body. Cheaper than an AbortSignal per request. */
  timeoutMs?: number;
}

export interface OutgoingRequest {
  url: URL;
  method: string;
  /** Keyed by lower-case name. */
  headers: Record<string, string>;
  body: string | Uint8Array | AsyncIterable<Uint8Array> | null;
  signal: AbortSignal | undefined;
  timeoutMs: number | undefined;
  redirect: NonNullable<RequestInit["redirect"]>;
}

export const isStreamedBody = (body: unknown): body is AsyncIterable<Uint8Array> =>
  typeof body === "object" && body !== null && Symbol.asyncIterator in body;

/** Converts fetch's arguments to plain values. Only uncommon body types go through the slower built-in Request. */
export function normalizeRequest(
  input: string | URL | Request,
  init: FetchOptions = {},
): OutgoingRequest | Promise<OutgoingRequest> {
  const { body = null } = init;
  const isPlainBody = body === null || typeof body === "string" || ArrayBuffer.isView(body) || isStreamedBody(body);
  if (!isPlainBody || (typeof input === "object" && "method" in input)) return normalizeWithBuiltinRequest(input, init);

  // The URL is mutated only to remove credentials, so one without them is not copied.
  const url = input instanceof URL && !input.username && !input.password ? input : new URL(input);
  const headers: Record<string, string> = { accept: "*/*", "accept-encoding": "gzip, br", "user-agent": "errand" };
  if (typeof body === "string") headers["content-type"] = "text/plain;charset=UTF-8";
  if (url.username || url.password) {
    // Unlike `decodeURIComponent`, this keeps a bare `%`, which a redirect or a server's metadata may contain.
    const credentials = `${unescapeUrl(url.username)}:${unescapeUrl(url.password)}`;
    headers.authorization = `Basic ${Buffer.from(credentials).toString("base64")}`;
    url.username = url.password = "";
  }
  const initHeaders = init.headers ?? [];
  const entries = (Symbol.iterator in initHeaders ? initHeaders : Object.entries(initHeaders)) as Iterable<
    [string, unknown]
  >;
  for (const [name, value] of entries) headers[name.toLowerCase()] = String(value).trim();
  return {
    url,
    method: init.method?.toUpperCase() ?? "GET",
    headers,
    body: body as OutgoingRequest["body"],
    signal: init.signal ?? undefined,
    timeoutMs: init.timeoutMs,
    redirect: init.redirect ?? "follow",
  };
}

async function normalizeWithBuiltinRequest(
  input: string | URL | Request,
  init: FetchOptions,
): Promise<OutgoingRequest> {
  const request = new Request(input, init);
  const { url, method, headers, signal, redirect } = request;
  const body = request.body && new Uint8Array(await request.arrayBuffer());
  // `request.signal` stops following the caller's signal once `request` is garbage-collected.
  const callerSignal = init.signal ?? (typeof input === "object" && "signal" in input ? input.signal : undefined);
  signal.throwIfAborted();
  return normalizeRequest(url, { method, headers, body, redirect, signal: callerSignal, timeoutMs: init.timeoutMs });
}
