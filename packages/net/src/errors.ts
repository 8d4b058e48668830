const MAX_CAUSE_DEPTH = 10;

export class BlockedAddressError extends Error {
  override name = "BlockedAddress";
  readonly code = "blocked_address";
}

export class ResponseTooLargeError extends Error {
  override name = "ResponseTooLarge";
  readonly code = "response_too_large";

  constructor(maxBytes: number) {
    super(`The response is larger than ${maxBytes} bytes`);
  }
}

export class RequestTimeoutError extends Error {
  override name = "RequestTimeout";

  constructor(origin: string, timeoutMs: number) {
    super(`Request to ${origin} timed out: response incomplete after ${timeoutMs} ms`);
  }
}

const unsentRequestErrors = new WeakSet<object>();

/**
 * True only if no byte of the request was written to a socket, so that a retry cannot repeat a side effect. Follows
 * the `cause` chain of `error`. Always false for an abort.
 */
export function isUnsentRequestError(error: unknown): boolean {
  for (let depth = 0; typeof error === "object" && error !== null && depth < MAX_CAUSE_DEPTH; depth++) {
    if (unsentRequestErrors.has(error)) return true;
    error = (error as Error).cause;
  }
  return false;
}

/** Wraps `cause` in a TypeError, as fetch does. The message includes only `origin`, because a path can be a secret. */
export function createRequestError(cause: unknown, { origin, wasSent }: { origin: string; wasSent: boolean }): Error {
  const { code, message } = cause as NodeJS.ErrnoException;
  const error =
    cause instanceof BlockedAddressError || cause instanceof ResponseTooLargeError
      ? cause
      : Object.assign(new TypeError(`The request to ${origin} failed: ${message || code}`, { cause }), { code });
  if (!wasSent) unsentRequestErrors.add(error);
  return error;
}
