import { BlockedAddressError, isUnsentRequestError, ResponseTooLargeError } from "@errand/net";
import {
  InsufficientScopeError,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { getErrorMessage, type McpErrorKind, McpServerError } from "../errors.ts";
import { isUpstreamFailure } from "../results/upstream-failure.ts";

const EXPIRED_SESSION_PATTERN = /session|not initiali[sz]ed|protocol version/i;

/**
 * Classifies an error from the SDK, the network or the server. `hasSessionId` is whether the request had a session id.
 */
export function classifyError(error: unknown, hasSessionId = false): McpServerError {
  const chain = getCauseChain(error);
  const classifiedError = chain.find((cause) => cause instanceof McpServerError);
  if (classifiedError) return classifiedError;
  const createError = (kind: McpErrorKind, message: string) => new McpServerError(kind, message, error);

  if (error instanceof UnauthorizedError)
    return createError("unauthorized", "The server refused the credentials (HTTP 401)");
  if (error instanceof InsufficientScopeError) {
    return createError("unauthorized", `Sign in again to grant ${error.requiredScope ?? "the scope that this needs"}`);
  }
  if (error instanceof ProtocolError) return createError(classifyProtocolError(error), formatProtocolError(error));
  const status = getHttpStatus(error);
  if (status !== undefined) {
    const body =
      error instanceof SdkHttpError && status >= 400 ? String(error.data.text ?? "") : getErrorMessage(error);
    const summary = status === 401 ? "refused the credentials (HTTP 401)" : `answered HTTP ${status}`;
    return createError(classifyHttpStatus(status, body, hasSessionId), `The server ${summary}${body && `: ${body}`}`);
  }

  const detail = getErrorMessage(error instanceof SdkError ? (error.cause ?? error) : error);
  if (chain.some((cause) => cause instanceof BlockedAddressError)) return createError("misconfigured", detail);
  if (chain.some((cause) => cause instanceof ResponseTooLargeError)) return createError("invalid_response", detail);
  if (isUnsentRequestError(error)) return createError("unreachable", `Could not reach the server: ${detail}`);
  switch (error instanceof SdkError && error.code) {
    case SdkErrorCode.RequestTimeout:
      return createError("timeout", "The server did not answer in time");
    case SdkErrorCode.UnsupportedResultType:
      return createError("rejected", "The tool asked for input from a person, which an unattended run cannot give");
    case SdkErrorCode.InvalidResult:
    case SdkErrorCode.ClientHttpUnexpectedContent:
    case SdkErrorCode.ListPaginationExceeded:
      return createError("invalid_response", `The server's answer could not be used: ${detail}`);
  }
  // A parser's message quotes a substring of the body, which could contain a partial, unredactable secret.
  if (chain.some(({ name }) => name === "SyntaxError" || name === "ZodError")) {
    return createError("invalid_response", "The server's answer is not an MCP message");
  }
  return createError("connection_lost", `The connection to the server failed: ${detail}`);
}

export function getHttpStatus(error: unknown): number | undefined {
  if (error instanceof SdkHttpError) return error.status;
  return error instanceof SseError ? error.code : undefined;
}

function classifyHttpStatus(status: number, body: string, hasSessionId: boolean): McpErrorKind {
  if (status === 401) return "unauthorized";
  if (status === 403) return "misconfigured";
  if (status === 429) return "rate_limited";
  if ((status === 404 && hasSessionId) || (status === 400 && EXPIRED_SESSION_PATTERN.test(body)))
    return "session_expired";
  // A gateway can return 5xx whether or not the upstream server executed the request.
  if (status >= 500 || (status >= 400 && isUpstreamFailure(body))) return "connection_lost";
  return status >= 400 ? "rejected" : "invalid_response";
}

function classifyProtocolError(error: ProtocolError): McpErrorKind {
  if (error.code === ProtocolErrorCode.UnsupportedProtocolVersion) return "session_expired";
  if (isUpstreamFailure(formatProtocolError(error))) return "connection_lost";
  // An internal error that names no cause can as well have followed the commit.
  const isUnexplained =
    error.code === ProtocolErrorCode.InternalError && /internal (server )?error\W*$/i.test(error.message);
  return isUnexplained ? "invalid_response" : "rejected";
}

const formatProtocolError = ({ code, message, data }: ProtocolError) =>
  `The server answered with error ${code}: ${message}${data === undefined ? "" : ` ${JSON.stringify(data)}`}`;

function getCauseChain(error: unknown): Error[] {
  const chain: Error[] = [];
  for (let cause = error; cause && chain.length < 8; cause = (cause as Error).cause) chain.push(cause as Error);
  return chain;
}
