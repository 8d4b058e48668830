import { type FieldError, type ProblemCode, truncateEnd } from "@errand/protocol";

const MAX_FIELD_ERRORS = 50;
const MAX_PATH_LENGTH = 200;

/** A rejected operation. `message` is safe to show to the caller, and each transport maps `code` to its own status. */
export class ProblemError extends Error {
  override name = "ProblemError";
  readonly code: ProblemCode;
  readonly errors: FieldError[] | undefined;
  readonly retryAfterS: number | undefined;

  constructor(code: ProblemCode, message: string, details: { errors?: FieldError[]; retryAfterS?: number } = {}) {
    super(message);
    this.code = code;
    this.errors = details.errors;
    this.retryAfterS = details.retryAfterS;
  }
}

/** Creates an `invalid_request` error that lists the first `MAX_FIELD_ERRORS` of `fieldErrors`. */
export function createValidationError(fieldErrors: FieldError[]): ProblemError {
  const errors = fieldErrors
    .slice(0, MAX_FIELD_ERRORS)
    .map(({ path, message }) => ({ path: truncateEnd(path, MAX_PATH_LENGTH), message }));
  const detail = errors.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join("; ");
  return new ProblemError("invalid_request", detail, { errors });
}

export const createFieldError = (path: string, message: string): ProblemError =>
  createValidationError([{ path, message }]);

export const createRunNotFoundError = (runId: string): ProblemError =>
  new ProblemError("not_found", `There is no run ${runId}.`);
