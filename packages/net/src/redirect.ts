import { isStreamedBody, type OutgoingRequest } from "./request.ts";

export const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
/** The headers that are forwarded to another origin. Any other header may be a credential. */
const CROSS_ORIGIN_HEADERS = new Set(["accept", "accept-encoding", "user-agent", "mcp-protocol-version"]);

/** Returns the request for the redirect to `location`. Throws if the redirect must not be followed. */
export function createRedirectRequest(request: OutgoingRequest, status: number, location: string): OutgoingRequest {
  if (request.redirect === "error") throw new Error(`redirect (HTTP ${status}) is not allowed for this request`);
  const url = new URL(location, request.url);
  if (request.url.protocol === "https:" && url.protocol !== "https:") {
    throw new Error(`redirect from https: to ${url.protocol} is not allowed`);
  }

  const becomesGet = status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST";
  const body = becomesGet ? null : request.body;
  if (isStreamedBody(body)) throw new Error(`redirect (HTTP ${status}) requires resending a streamed body`);
  const isSameOrigin = url.origin === request.url.origin;
  // A body can contain a credential too, as that of a token request does.
  if (body && !isSameOrigin) {
    throw new Error(`redirect (HTTP ${status}) would send the request body to another origin, ${url.origin}`);
  }

  const isForwarded = (name: string) =>
    isSameOrigin ? !(becomesGet && name.startsWith("content-")) : CROSS_ORIGIN_HEADERS.has(name);
  const headers = Object.fromEntries(Object.entries(request.headers).filter(([name]) => isForwarded(name)));
  return { ...request, url, method: becomesGet ? "GET" : request.method, headers, body };
}
