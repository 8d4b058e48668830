/**
 * The outbound HTTP client, the address guard that blocks caller-supplied URLs on private networks, and the redaction
 * of credentials from server responses.
 */
export { BlockedAddressError, isUnsentRequestError, RequestTimeoutError, ResponseTooLargeError } from "./errors.ts";
export { checkUrl } from "./guard.ts";
export { formatOrigin, parseHostRule } from "./host-rules.ts";
export { createHttp, type Fetch, type Http, type HttpOptions } from "./http.ts";
export { createRedactor, isRedactable, redactRanges, type TextRange } from "./redact.ts";
export { parseRetryAfterMs } from "./retry-after.ts";
export { SecretIndex } from "./secret-index.ts";
