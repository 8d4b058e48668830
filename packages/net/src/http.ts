import { createRequestError, isUnsentRequestError } from "./errors.ts";
import { type ExchangeSettings, sendRequest } from "./exchange.ts";
import { createAddressGuard } from "./guard.ts";
import { createRedirectRequest, REDIRECT_STATUSES } from "./redirect.ts";
import { type FetchOptions, normalizeRequest, type OutgoingRequest } from "./request.ts";
import type { LazyResponse } from "./response.ts";
import { createRouter } from "./router.ts";

const MAX_RESPONSE_BYTES = 32 * 1024 * 1024;
const MAX_REDIRECTS = 10;
const CLOSED_SOCKET_CODES = new Set(["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"]);

export type Fetch = (input: string | URL | Request, init?: FetchOptions) => Promise<Response>;

export interface HttpOptions {
  /** Blocks private and reserved addresses, except the hosts, addresses and CIDRs in `allow`. */
  guard?: { allow: readonly string[] };
  /** The limit after decompression. For an event stream read as a stream, it applies per event. Default: 32 MiB. */
  maxResponseBytes?: number;
  /** The source of the proxy variables. Default: `process.env`. */
  env?: NodeJS.ProcessEnv;
}

export interface Http {
  /** Retries only a GET. With `signal` and no `timeoutMs`, the only timeout is 10 s to connect. */
  fetch: Fetch;
  /** Rejects all in-flight and later requests. */
  close(): Promise<void>;
}

export function createHttp({
  guard,
  maxResponseBytes = MAX_RESPONSE_BYTES,
  env = process.env,
}: HttpOptions = {}): Http {
  const router = createRouter(env, guard && createAddressGuard(guard.allow));
  const settings = { router, maxResponseBytes };

  async function fetch(input: string | URL | Request, init?: FetchOptions): Promise<Response> {
    const normalized = normalizeRequest(input, init);
    let request = "then" in normalized ? await normalized : normalized;
    for (let redirectCount = 0; ; redirectCount++) {
      const response = await sendWithGetRetry(request, settings, redirectCount > 0);
      response.redirected = redirectCount > 0;
      const location = REDIRECT_STATUSES.has(response.status) && response.headers.get("location");
      if (!location || request.redirect === "manual") return response;
      void response.body?.cancel();
      try {
        if (redirectCount === MAX_REDIRECTS) throw new Error(`more than ${MAX_REDIRECTS} redirects`);
        request = createRedirectRequest(request, response.status, location);
      } catch (error) {
        throw createRequestError(error, { origin: request.url.origin, wasSent: true });
      }
    }
  }

  return { fetch, close: router.close };
}

/** A server may close an idle socket just as it is reused. Only a GET is safe to retry. */
function sendWithGetRetry(
  request: OutgoingRequest,
  settings: ExchangeSettings,
  wasSent: boolean,
): Promise<LazyResponse> {
  const attempt = sendRequest(request, settings, wasSent);
  if (request.method !== "GET") return attempt;
  return attempt.catch((error) => {
    if (isUnsentRequestError(error) || !CLOSED_SOCKET_CODES.has(error?.code)) throw error;
    return sendRequest(request, settings, true);
  });
}
