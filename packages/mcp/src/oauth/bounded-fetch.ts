import type { FetchLike } from "@modelcontextprotocol/client";
import { formatErrorWithCause } from "./errors.ts";

export const REQUEST_TIMEOUT_MS = 20_000;
const MAX_BODY_BYTES = 256 * 1024;

/**
 * Extends TypeError, because the SDK's discovery treats any other error as a missing document and falls back to default
 * endpoints, which would hide a rejection by the address guard.
 */
export class OAuthTransportError extends TypeError {
  override name = "OAuthTransportError";
}

/**
 * The fetch for every OAuth request. It limits time and response size, and throws OAuthTransportError for transient
 * failures.
 */
export function createBoundedFetch(fetch: FetchLike): FetchLike {
  return async (input, init) => {
    const url = new URL(input);
    if (!isHttpUrl(url)) throw new Error(`Refusing a ${url.protocol} URL: only http and https are followed`);
    try {
      const response = await fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
      const body = await readBody(response);
      const { status, headers } = response;
      // Some proxies return 502 for a well-known path that they do not route, and discovery then tries the next path.
      const isUnrouted = status === 502 && init?.method !== "POST";
      if ((status >= 500 && !isUnrouted) || status === 429 || status === 408) throw new Error(`HTTP ${status}`);
      return new Response(body.length > 0 ? body : null, { status, headers });
    } catch (error) {
      throw new OAuthTransportError(`${url.origin}${url.pathname} failed: ${formatErrorWithCause(error)}`);
    }
  };
}

export function isHttpUrl(url: URL): boolean {
  return url.protocol === "https:" || url.protocol === "http:";
}

async function readBody(response: Response): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of response.body ?? []) {
    byteCount += chunk.length;
    if (byteCount > MAX_BODY_BYTES) throw new Error(`the answer is larger than ${MAX_BODY_BYTES / 1024} KiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
