import type { Fetch } from "@errand/net";
import type { ModelConfig } from "@errand/protocol";
import { OpenAI } from "openai/client";
import { APIConnectionError } from "openai/core/error";

/** A response with a status outside 2xx. Unlike the `openai` client's APIError, it keeps every field of the body. */
export class GatewayStatusError extends Error {
  readonly status: number;
  readonly headers: Headers;
  readonly body: unknown;

  constructor({ status, headers }: Response, bodyText: string) {
    super(`The gateway responded with HTTP ${status}`);
    this.status = status;
    this.headers = headers;
    this.body = parseErrorBody(bodyText);
  }
}

function parseErrorBody(text: string): unknown {
  try {
    return JSON.parse(text) ?? { message: text };
  } catch {
    return { message: text };
  }
}

export interface GatewayRequest {
  body?: AsyncIterable<Uint8Array>;
  /** Keyed by lower-case name. */
  headers?: Record<string, string>;
  signal: AbortSignal;
  /** Includes the response body. The `openai` client's own `timeout` ends when the response headers arrive. */
  timeoutMs?: number;
}

/**
 * `fetchOptions` reach `fetch` unchanged. Given as the client's `body` and `signal` options, the same values would be
 * wrapped in a web stream and a second AbortSignal on every request.
 */
type GatewayFetchOptions = OpenAI.RequestOptions["fetchOptions"] & { gatewayRequest: GatewayRequest };

/** The `openai` client, configured from `config` only and never from environment variables. */
export class GatewayClient {
  readonly #openai: OpenAI;

  constructor(config: ModelConfig, fetch: Fetch) {
    const configuredHeaders = {
      accept: "application/json",
      "content-type": "application/json",
      ...(config.api_key && { authorization: `Bearer ${config.api_key.trim()}` }),
      ...Object.fromEntries(Object.entries(config.headers).map(([name, value]) => [name.toLowerCase(), value])),
    };
    const baseUrl = new URL(config.base_url);
    const defaultQuery = Object.fromEntries(baseUrl.searchParams);
    baseUrl.search = "";
    this.#openai = new OpenAI({
      baseURL: baseUrl.href,
      defaultQuery,
      // Required by the constructor, even for a model server without authentication. It is never sent.
      apiKey: "unused",
      organization: null,
      project: null,
      maxRetries: 0,
      logLevel: "off",
      async fetch(url, init) {
        const { body, headers, signal, timeoutMs } = (init as GatewayFetchOptions).gatewayRequest;
        const response = await fetch(url, {
          method: init?.method,
          body,
          // `init.headers` is discarded, because it includes OPENAI_CUSTOM_HEADERS.
          headers: { ...headers, ...configuredHeaders },
          signal,
          timeoutMs,
          // A redirect would turn a POST into a GET, or send the key to another URL.
          redirect: "manual",
        });
        if (response.ok) return response;
        throw new GatewayStatusError(response, await response.text().catch((error: Error) => error.message));
      },
    });
  }

  /** Resolves to the parsed response body. Rejects as `post` does. */
  get(path: string, request: GatewayRequest): Promise<unknown> {
    return this.#openai.get(path, toRequestOptions(request)).catch(throwCause);
  }

  /** Rejects with a GatewayStatusError or with the error of `fetch`. */
  post(path: string, request: GatewayRequest): Promise<Response> {
    return this.#openai.post(path, toRequestOptions(request)).asResponse().catch(throwCause);
  }
}

const toRequestOptions = (gatewayRequest: GatewayRequest): { fetchOptions: GatewayFetchOptions } => ({
  fetchOptions: { gatewayRequest },
});

/** The `openai` client wraps every rejection of `fetch` in an APIConnectionError. */
function throwCause(error: unknown): never {
  throw error instanceof APIConnectionError ? (error.cause ?? error) : error;
}
