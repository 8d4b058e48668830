import { z } from "zod";

/** Every error code of the HTTP API, with its status. Callers branch on the codes, so none is ever renamed. */
export const PROBLEM_STATUS = {
  invalid_request: 400,
  invalid_json: 400,
  unauthorized: 401,
  forbidden: 403,
  policy_forbids: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  run_ended: 409,
  run_not_ended: 409,
  run_wrote: 409,
  approval_not_pending: 409,
  nothing_to_deliver: 409,
  read_only_agent: 409,
  last_full_member: 409,
  service_already_connected: 409,
  connection_unavailable: 409,
  secret_key_missing: 409,
  journal_expired: 410,
  payload_too_large: 413,
  unsupported_media_type: 415,
  idempotency_key_reused: 422,
  sign_in_failed: 422,
  rate_limited: 429,
  internal_error: 500,
  store_unavailable: 503,
  store_full: 503,
  no_worker: 503,
} as const;

export type ProblemCode = keyof typeof PROBLEM_STATUS;
export const ProblemCode = z.enum(Object.keys(PROBLEM_STATUS) as ProblemCode[]);

export const FieldError = z.object({
  path: z.string().describe("A body field such as limits.max_steps or tools.0, a query parameter or a header"),
  message: z.string(),
});
export type FieldError = z.infer<typeof FieldError>;

/** An RFC 9457 problem document. */
export const Problem = z.object({
  title: z.string().describe("The HTTP reason phrase"),
  status: z.int(),
  code: ProblemCode,
  detail: z.string(),
  run_id: z.string().optional().describe("With a 503 for a submission: the run that may have been stored"),
  errors: z.array(FieldError).optional().describe("One entry per invalid field"),
});
export type Problem = z.infer<typeof Problem>;
