/** Redis cannot be reached or is full. The command may or may not have run, and is safe to send again. */
export class StoreUnavailableError extends Error {
  override name = "StoreUnavailableError";
  readonly reason: "unreachable" | "full";

  constructor(reason: "unreachable" | "full", cause?: unknown) {
    super(reason === "full" ? "Redis is too full to take more work." : "Redis cannot be reached.", { cause });
    this.reason = reason;
  }
}

/** Errand cannot start on this Redis. The message says what to change. */
export class RedisConfigError extends Error {
  override name = "RedisConfigError";
}

const TRANSIENT_ERROR_PATTERN = /\b(LOADING|BUSY|MISCONF|READONLY|CLUSTERDOWN|MASTERDOWN|TRYAGAIN|NOREPLICAS)\b/;

/** Maps connection, transient and out-of-memory errors to `StoreUnavailableError`, and rethrows other reply errors. */
export const mapRedisErrors = <Reply>(command: Promise<Reply>): Promise<Reply> => command.catch(throwMappedError);

function throwMappedError(cause: Error): never {
  const { name, message } = cause;
  if (name !== "ReplyError" || TRANSIENT_ERROR_PATTERN.test(message))
    throw new StoreUnavailableError("unreachable", cause);
  throw /\bOOM\b/.test(message) ? new StoreUnavailableError("full", cause) : cause;
}
