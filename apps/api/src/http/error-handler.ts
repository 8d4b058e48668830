import { STATUS_CODES } from "node:http";
import { SignInError } from "@errand/mcp";
import { PROBLEM_STATUS, type Problem } from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import { DecryptionError, DomainError, StoreUnavailableError, UnconfirmedRunError } from "@errand/store";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { MAX_BODY_BYTES } from "./body-memory.ts";
import { getRequestLogFields } from "./request-log-fields.ts";
import { sendJson } from "./send-json.ts";

/** Converts any thrown value to an RFC 9457 problem document. */
export function createErrorHandler(log: Logger): ErrorRequestHandler {
  return (error, req, res, _next) => {
    const problem = toProblemError(error);
    if (!problem) log.error({ err: error, ...getRequestLogFields(req) }, "Request failed");
    // The status line has been sent. Destroying the socket signals that the response is incomplete.
    if (res.headersSent) return void res.destroy();

    const { code, message, errors, retryAfterS } =
      problem ?? new ProblemError("internal_error", "Internal error. The server log has the cause.");
    const status = PROBLEM_STATUS[code];
    const document: Problem = { title: STATUS_CODES[status] ?? "Error", status, code, detail: message, errors };
    if (error instanceof UnconfirmedRunError) {
      document.run_id = error.runId;
      res.setHeader("Location", `/v1/runs/${error.runId}`);
    }
    if (retryAfterS) res.setHeader("Retry-After", retryAfterS);
    if (status === 401) res.setHeader("WWW-Authenticate", "Bearer");
    sendJson(res.status(status), JSON.stringify(document), "application/problem+json");
  };
}

function toProblemError(error: unknown): ProblemError | undefined {
  if (error instanceof ProblemError) return error;
  if (error instanceof DomainError) return new ProblemError(error.code, error.message);
  if (error instanceof DecryptionError) return new ProblemError("secret_key_missing", error.message);
  if (error instanceof SignInError) return new ProblemError("sign_in_failed", error.message);
  if (error instanceof StoreUnavailableError) {
    return error.reason === "full"
      ? new ProblemError("store_full", error.message, { retryAfterS: 30 })
      : new ProblemError("store_unavailable", error.message, { retryAfterS: 1 });
  }
  // Express and its body parser set `status` on client errors.
  const { status = 500, message = "" } = Object(error) as { status?: number; message?: string };
  if (status === 413) return new ProblemError("payload_too_large", `The body exceeds ${MAX_BODY_BYTES} bytes.`);
  if (status === 415) return new ProblemError("unsupported_media_type", `The body cannot be read: ${message}`);
  if (status === 400) return new ProblemError("invalid_request", `The request cannot be read: ${message}`);
  return undefined;
}
