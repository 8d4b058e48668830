interface ErrorTraits {
  /** The server may have executed the request. */
  mayHaveExecuted?: true;
  /** An immediate retry may succeed. */
  retryable?: true;
  /** Only a change of configuration or a new sign-in resolves it. */
  permanent?: true;
}

const TRAITS_BY_KIND = {
  /** The credentials are missing or were rejected. */
  unauthorized: { permanent: true },
  /** A missing command, a blocked address or HTTP 403. */
  misconfigured: { permanent: true },
  /** The request was not sent, or no session could be opened. */
  unreachable: { retryable: true },
  /** The server rejected the request unexecuted, because the session no longer exists. */
  session_expired: { retryable: true },
  rate_limited: { retryable: true },
  /** The server responded with an error. */
  rejected: {},
  /** The request was sent, and the connection or the server failed before the response arrived. */
  connection_lost: { mayHaveExecuted: true, retryable: true },
  timeout: { mayHaveExecuted: true },
  aborted: { mayHaveExecuted: true },
  /** The response is too large or is not an MCP message. */
  invalid_response: { mayHaveExecuted: true },
} satisfies Record<string, ErrorTraits>;

export type McpErrorKind = keyof typeof TRAITS_BY_KIND;

/** A server failure on any transport, classified by whether a retry is safe. */
export class McpServerError extends Error {
  override name = "McpServerError";
  readonly kind: McpErrorKind;
  readonly traits: ErrorTraits;
  /** Set if `message` quotes text from which a secret has already been redacted. */
  hasRedaction?: true;

  constructor(kind: McpErrorKind, message: string, cause?: unknown) {
    super(message, { cause });
    this.kind = kind;
    this.traits = TRAITS_BY_KIND[kind];
  }
}

export const getErrorMessage = (error: unknown): string => String((error as Error | undefined)?.message || error);

/** An unclassified error is assumed to have occurred after the request reached the server. */
export const toMcpServerError = (error: unknown): McpServerError =>
  error instanceof McpServerError ? error : new McpServerError("invalid_response", getErrorMessage(error), error);

export const createConnectAbortedError = () => new McpServerError("unreachable", "Stopped waiting for a connection");

/** Rejects when `signal` aborts. The operation behind `promise` continues, since other callers may await it. */
export function waitUnlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(createConnectAbortedError());
    if (signal.aborted) onAbort();
    signal.addEventListener("abort", onAbort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
  });
}
