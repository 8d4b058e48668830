import { ResponseTooLargeError } from "@errand/net";
import {
  type FetchLike,
  type JSONRPCMessage,
  SdkErrorCode,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { McpServerError } from "../errors.ts";
import { createEncodingFetch } from "./long-numbers.ts";
import type { TransportOptions } from "./options.ts";

type SendOptions = Parameters<StreamableHTTPClientTransport["send"]>[1];

/** Allocated once: every streamed response ends with this rejection, which is ignored if the result has arrived. */
const STREAM_ENDED_ERROR = new McpServerError("connection_lost", "The connection closed before the server answered");

/** Fails a request as soon as its response stream breaks. The SDK's transport waits for the timeout. */
export class HttpTransport extends StreamableHTTPClientTransport {
  #sizeError?: ResponseTooLargeError;

  constructor(url: string, { server, fetch, auth }: TransportOptions) {
    super(new URL(url), {
      fetch: createEncodingFetch(fetch),
      authProvider: auth,
      requestInit: { headers: server.headers },
    });
    // The cause of a broken stream is reported only here, just before it ends. An oversized response is not retryable.
    this.onerror = ({ cause }) => {
      if (cause instanceof ResponseTooLargeError) this.#sizeError = cause;
    };
  }

  override send(message: JSONRPCMessage, options?: SendOptions): Promise<void> {
    if (!("id" in message && "method" in message)) return super.send(message, options);
    // The client handles only a rejection here. `setImmediate` defers it, so that a received response settles first.
    return new Promise((_, reject) => {
      const onRequestStreamEnd = () => {
        setImmediate(reject, this.#sizeError ?? STREAM_ENDED_ERROR);
        this.#sizeError = undefined;
      };
      super.send(message, { ...options, onRequestStreamEnd }).catch(reject);
    });
  }
}

export class SseTransport extends SSEClientTransport {
  /** The event stream keeps only the message of its error, such as a blocked address, so the error is stored here. */
  readonly #causes: unknown[];

  constructor(url: string, { server, fetch, auth }: TransportOptions) {
    const causes: unknown[] = [];
    const recordAndRethrow = (error: unknown): never => {
      causes[0] = error;
      throw error;
    };
    // The SDK also reports a rejected POST only as a message, but its status decides whether a write may have executed.
    const fetchWithStatusErrors: FetchLike = async (input, init) => {
      const response = await fetch(input, init).catch(recordAndRethrow);
      const { status } = response;
      if (init?.method !== "POST" || status < 400 || (status === 401 && auth)) return response;
      const text = await response.text().catch(() => "");
      throw new SdkHttpError(SdkErrorCode.ClientHttpNotImplemented, text, { status, text });
    };
    super(new URL(url), {
      fetch: createEncodingFetch(fetchWithStatusErrors),
      authProvider: auth && { ...auth, token: () => auth.token().catch(recordAndRethrow) },
      requestInit: { headers: server.headers },
    });
    this.#causes = causes;
    // The session ends with its stream, which would otherwise reconnect to a new session without a handshake.
    this.onerror = (error) => {
      if (error instanceof SseError) queueMicrotask(() => void this.close());
    };
  }

  override start(): Promise<void> {
    return super.start().catch((error) => Promise.reject(this.#causes[0] ?? error));
  }
}
