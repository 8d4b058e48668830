import type { FieldError, Problem, ProblemCode } from "@errand/protocol";

/** The API's problem codes, and three that originate in the client. */
export type ErrorCode = ProblemCode | "unreachable" | "unexpected_response" | "invalid_signature";

export class ErrandError extends Error {
  override name = "ErrandError";
  readonly code: ErrorCode;
  /** The HTTP status, or 0 if there was no response. */
  readonly status: number;
  /** The invalid fields of a rejected request. */
  readonly errors: FieldError[];
  readonly retryAfterS: number | undefined;
  /** The key of a failed submission. Resubmitting with it cannot create a duplicate run. */
  idempotencyKey: string | undefined;
  /** With a 503 for a submission: the run that may have been stored. */
  readonly runId: string | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    details: { status?: number; errors?: FieldError[]; retryAfterS?: number; runId?: string; cause?: unknown } = {},
  ) {
    super(message, details);
    this.code = code;
    this.status = details.status ?? 0;
    this.errors = details.errors ?? [];
    this.retryAfterS = details.retryAfterS;
    this.runId = details.runId;
  }
}

export const getMediaType = (response: Response) => response.headers.get("content-type")?.split(";")[0]?.trim();

export async function parseErrorResponse(response: Response, url: string): Promise<ErrandError> {
  const { status, headers } = response;
  const retryAfter = headers.get("retry-after") ?? "";
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  const retryAfterS = seconds >= 0 ? seconds : undefined;
  if (getMediaType(response) === "application/problem+json") {
    const { code, detail, errors, run_id } = (await response.json()) as Problem;
    return new ErrandError(code, detail, { status, errors, retryAfterS, runId: run_id });
  }
  await response.body?.cancel();
  const isRedirect = response.type === "opaqueredirect" || (status >= 300 && status < 400);
  const description = isRedirect ? "a redirect" : `${status} (${getMediaType(response) ?? "no content"})`;
  const message = `Unexpected response from ${url}: ${description}. Check that this is Errand's URL and that it is running.`;
  return new ErrandError("unexpected_response", message, { status, retryAfterS });
}

export function createUnreachableError(url: string, cause: unknown): ErrandError {
  // Node's fetch rejects with a generic "fetch failed" and puts the underlying error in `cause`.
  const rootCause = ((cause as Error).cause ?? cause) as Error & { code?: string };
  return new ErrandError("unreachable", `Errand at ${url} is unreachable: ${rootCause.message || rootCause.code}`, {
    cause,
  });
}
