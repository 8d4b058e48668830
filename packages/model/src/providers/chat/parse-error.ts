import { parseRetryAfterMs } from "@errand/net";
import { asObject, type EventOf, isObject, type JsonObject } from "@errand/protocol";
import { asNonEmptyString, asNonNegativeNumber } from "../../json.ts";

export type ModelError = EventOf<"model.failed">["error"];

/** The HTTP status of an error that has a name but no numeric code. */
const STATUS_BY_NAME = new Map(
  Object.entries({
    400: [
      ...["invalid_request", "invalid_request_error", "invalid_prompt", "content_policy_violation", "refusal"],
      ...["context_length_exceeded", "max_tokens_exceeded", "token_limit_exceeded", "string_too_long"],
    ],
    401: ["authentication", "authentication_error", "invalid_api_key"],
    402: ["payment_required"],
    403: ["permission_denied"],
    404: ["not_found", "model_not_found"],
    413: ["payload_too_large"],
    422: ["unprocessable"],
    429: ["rate_limit_exceeded"],
  }).flatMap(([status, errorNames]) => errorNames.map((name) => [name, Number(status)] as const)),
);
const TRANSIENT_STATUSES = new Set([408, 409, 425, 429]);
const CONTEXT_ERROR_NAMES = new Set(["context_length_exceeded", "string_too_long", "exceed_context_size_error"]);
const CONTEXT_ERROR_PATTERN =
  /context (length|window|size)|(prompt|input) is too long|input token count .{0,20}exceeds/i;
/** Matches the start of a 400 or 403 message about the API key or its credit. */
const ACCOUNT_ERROR_PATTERN =
  /^(key limit exceeded|api key (not valid|expired)|your credit balance|budget has been exceeded)/i;
/** Matches a 402 message about the cost of one request, which depends on its model and its size. */
const REQUEST_COST_PATTERN = /requires more credits|more credits are required|can only afford|tokens limit exceeded/i;
const TOOLS_WITH_REASONING_PATTERN = /tools.{0,40}reasoning.{0,40}not supported/i;

/** Parses any gateway's error format. If `httpStatus` is 200, the status is taken from the error in `body`. */
export function parseModelError(body: unknown, httpStatus: number, headers: Headers, model: string): ModelError {
  const envelope = asObject(Array.isArray(body) ? body[0] : body);
  const error = isObject(envelope.error) ? envelope.error : envelope;
  const metadata = asObject(error.metadata);
  const availability = asObject(error.availability);
  const errorNames = [metadata.error_type, error.error_type, error.code, error.type].flatMap(
    (name) => asNonEmptyString(name) ?? [],
  );
  const status = httpStatus < 300 ? findEmbeddedStatus(error, errorNames) : httpStatus;
  const errorText = [error.message, envelope.error, error.detail, body].map(asNonEmptyString).find(Boolean);
  const gatewayMessage = [errorText ?? JSON.stringify(body), asNonEmptyString(metadata.raw)].filter(Boolean).join(": ");

  const kind = classifyError({ status, errorNames, metadata, availability, gatewayMessage, model });
  const retryAfterS = asNonNegativeNumber(availability.retry_after);
  const retry_after_ms =
    asNonNegativeNumber(headers.get("retry-after-ms")) ??
    parseRetryAfterMs(headers) ??
    (retryAfterS && retryAfterS * 1000);
  const message = `The gateway responded with ${status ?? "an error"}${getConfigHint(status, gatewayMessage)}: ${gatewayMessage}`;
  return { kind, message, ...(status && { status }), ...(retry_after_ms !== undefined && { retry_after_ms }) };
}

function findEmbeddedStatus(error: JsonObject, errorNames: string[]): number | undefined {
  return [error.code, error.http_status, error.status, ...errorNames.map((name) => STATUS_BY_NAME.get(name))]
    .map(asNonNegativeNumber)
    .find((code) => code !== undefined && Number.isInteger(code) && code >= 400 && code < 600);
}

function classifyError(details: {
  status: number | undefined;
  errorNames: string[];
  metadata: JsonObject;
  availability: JsonObject;
  gatewayMessage: string;
  model: string;
}): ModelError["kind"] {
  const { status, errorNames, metadata, availability, gatewayMessage, model } = details;
  if (metadata.limit_source === "openrouter_in_flight_budget") return "transient";
  if (status === 402 && REQUEST_COST_PATTERN.test(gatewayMessage)) return "model_access";
  // An `account` error pauses every run, so a model name that the gateway echoes must not trigger it.
  const isAccountError = ACCOUNT_ERROR_PATTERN.test(gatewayMessage) && !ACCOUNT_ERROR_PATTERN.test(model.trim());
  if (isAccountError || errorNames.includes("insufficient_quota")) return "account";
  // If a router forwards one provider's 401 or 402, other models still work.
  if (status === 401 || status === 402) return metadata.provider_name ? "rejected" : "account";
  if (status === 413 || errorNames.some((name) => CONTEXT_ERROR_NAMES.has(name))) return "context";
  if (status !== 429 && CONTEXT_ERROR_PATTERN.test(gatewayMessage)) return "context";
  if (typeof availability.retryable === "boolean") return availability.retryable ? "transient" : "rejected";
  return !status || status >= 500 || TRANSIENT_STATUSES.has(status) ? "transient" : "rejected";
}

function getConfigHint(status: number | undefined, gatewayMessage: string): string {
  if (status === 401) return " (check model.api_key)";
  if (status === 404) return " (check the model's name and model.base_url)";
  if (status && status < 400) return " (a redirect, which is not followed: correct model.base_url)";
  if (TOOLS_WITH_REASONING_PATTERN.test(gatewayMessage)) {
    return " (this model takes tools on Chat Completions only without reasoning: set model.extra_body.reasoning_effort to none, or choose another model)";
  }
  if (gatewayMessage.includes("max_completion_tokens")) return " (set model.extra_body.max_completion_tokens)";
  return "";
}
