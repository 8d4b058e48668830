import type { ProblemCode } from "@errand/protocol";

/** An operation that the account store rejects. `message` is shown to the caller. */
export class DomainError extends Error {
  override name = "DomainError";
  readonly code: ProblemCode;

  constructor(code: ProblemCode, message: string) {
    super(message);
    this.code = code;
  }
}
