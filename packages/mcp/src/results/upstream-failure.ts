// Detects a server's report that its own request, to an API or a database, may have executed without a response.

import { asArray, isObject, type JsonObject } from "@errand/protocol";
import { hasTooManyValues } from "../transports/message-limits.ts";
import type { RawResult } from "./to-tool-output.ts";

/** The cause is at the start of a message, or at the end of a stack trace. */
const SCANNED_EDGE_LENGTH = 8192;
const MAX_WRAPPER_DEPTH = 4;

const joinPatterns = (patterns: RegExp[], flags = "i") =>
  new RegExp(patterns.map(({ source }) => source).join("|"), flags);

/** Reports a timeout, a lost connection or a gateway error, whatever else the message says. */
const FAILURE_PATTERN = joinPatterns([
  /\btimed[ -]out|TIMEDOUT\b|Timeout(Error|Exception)|deadline[ _]?(exceeded|expired)|i\/o timeout/,
  /\b(no|without( a| any)?) (response|reply|answer) (from|within|after|received)|did(n't| not) (respond|reply|answer)\b/,
  /took too long to (respond|reply|answer|complete)|failed to respond|empty reply from server/,
  /\bE(CONNRESET|CONNABORTED|NETRESET|PIPE)\b|UND_ERR_SOCKET|ERR_(HTTP2_STREAM|EMPTY_RESPONSE)|socket hang.?up|broken ?pipe/,
  /(connection|socket|stream)[ _]?((was|is|has been|unexpectedly|forcibly) ){0,2}(reset|closed|lost|aborted|dropped|broken|terminated|interrupted)/,
  /\b(lost|dropped|closed|reset) (the |idle |network )?connection|other side closed|premature(ly)? ?close|server has gone away/,
  /(server|remote|peer|client) ?disconnected|IncompleteRead|RemoteProtocolError|ChunkedEncodingError|httpx\.(Read|Write)Error/,
  /NoHttpResponseException|SocketException|EOFException|unexpected end of (stream|file from server)|communications link failure/,
  /: (unexpected )?EOF(?! ?\w)|\bGOAWAY\b|RST_STREAM|stream error: stream ID|transport is closing|received no bytes/,
  /AbortError|(operation|request) (was )?aborted|context cancell?ed|(^|error( -?\d+)?: |")(terminated|aborted)\s*($|")/,
  /bad[ _]?gateway|gateway[ _]?(time[- _]?out|error)|service[ _]?(temporarily )?unavailable|upstream connect error/,
  /(^|\b(HTTP(\/[\d.]+)?|status|code|status_?code|http_?(status|code)|\w*error|\w*exception|returned|responded|response|answered|received|got|with|failed)\W{1,4})(50[234]|52[0-4])(?![\w-]|\.\d)/,
  /\b(50[234]|52[0-4]) (server error|error|status|response|from)\b/,
]);

/** Reports such a failure only if the message is neither a validation error nor about a refused connection. */
const AMBIGUOUS_FAILURE_PATTERN = joinPatterns([
  /timed?[-_]?out(?![-_]?(ms|s|secs?|seconds|millis)\b)|\btime out\b/,
  /fetch failed|failed to fetch\s*($|")|(network|connection|socket) ?(error|failure)|code = Unavailable|\b14 UNAVAILABLE|StatusCode\.UNAVAILABLE/,
]);
const NOT_EXECUTED_PATTERN = joinPatterns([
  /-32(700|60[012])\b|validation[ _]?(error|failed)|invalid[ _](arguments?|params|parameters?|input|type)\b|cannot unmarshal/,
  /ECONNREFUSED|connection ?refused|actively refused|ENOTFOUND|EAI_AGAIN|no such host|UnknownHost|name or service not known/,
]);

const TIMEOUT_NAME = /\w{0,40}timed?_?out\w{0,40}/.source;
const ARGUMENT_NOUN = /(argument|param(eter)?|field|key|property|option|setting|value)s?/.source;
/** Matches "timeout" as the name of an argument or a setting. */
const TIMEOUT_ARGUMENT_PATTERN = new RegExp(
  [
    String.raw`\b(invalid|unsupported|unrecognized|missing|negative|${ARGUMENT_NOUN}( for| of)?)[\s:="'\x60[]{1,6}${TIMEOUT_NAME}`,
    String.raw`\b${TIMEOUT_NAME}[\s:"'\x60[]{1,6}(${ARGUMENT_NOUN} )?((of )?-?\d+ ?\w{0,7} )?` +
      "(must|should|cannot|can't|may not|has to|needs to|expected|required|exceeds|out of range|too (big|large|high|small|low)" +
      "|is (required|not|invalid|too|missing|out of|above|below|greater|less))",
    String.raw`\b${TIMEOUT_NAME}("\s*:\s*(\d+|false|null)|=\w+)`,
  ].join("|"),
  "gi",
);

/** Python's timeout exceptions have an empty message, so its MCP SDK reports them with nothing after the colon. */
const EMPTY_EXCEPTION_PATTERN = /^Error (executing|calling) tool \S+:\s*$/;
const ERROR_TEXT_PATTERN =
  /^\W{0,4}((an? |unexpected |\w+ )?(error|exception)( occurred|:)|error (\w+ing|while|from|\d{3})\b|(request |\w+ )?failed( to| with|:)|Traceback \(|[\w.]+(Error|Exception)\b|(the )?(upstream )?request timed out|HTTP 5\d\d\b|time(d )?out after)/i;
const ERROR_FIELD_PATTERN = /^(errors?|err|exception|error_?(message|msg|code|type|description))$/i;
const STATUS_FIELD_PATTERN = /^(status|code|status_?code|http_?status|object|type)$/i;
const FAILED_STATUS_PATTERN = /^(error|failed|failure|timeout|timed_out|5\d\d)$/i;

/** Whether the error message `text` reports an upstream timeout, a lost connection or a gateway error. */
export function isUpstreamFailure(text: string): boolean {
  const message =
    text.length > 2 * SCANNED_EDGE_LENGTH
      ? `${text.slice(0, SCANNED_EDGE_LENGTH)}\n${text.slice(-SCANNED_EDGE_LENGTH)}`
      : text;
  if (FAILURE_PATTERN.test(message) || EMPTY_EXCEPTION_PATTERN.test(message)) return true;
  return (
    !NOT_EXECUTED_PATTERN.test(message) && AMBIGUOUS_FAILURE_PATTERN.test(message.replace(TIMEOUT_ARGUMENT_PATTERN, ""))
  );
}

/** The error messages in a result without `isError`: error objects, and text that starts as an error does. */
export function findUnflaggedErrors({ content, structuredContent }: RawResult): string[] {
  const texts = [content].flat().map((block) => (isObject(block) ? block.text : block));
  return [structuredContent, ...texts].flatMap((value) => findErrors(value, 0));
}

/** Removes the call's own string arguments where `text` quotes them, as in `"Gateway timeout" already exists`. */
export function removeQuotedArguments(text: string, args: JsonObject): string {
  return Object.values(args)
    .filter((value): value is string => typeof value === "string" && value.includes(" "))
    .reduce(
      (rest, value) =>
        rest === value ? "" : rest.replaceAll(JSON.stringify(value), '""').replaceAll(`'${value}'`, "''"),
      text,
    );
}

function findErrors(value: unknown, depth: number): string[] {
  if (depth > MAX_WRAPPER_DEPTH) return [];
  if (typeof value === "string") {
    try {
      if (/^\s*[{[]/.test(value) && !hasTooManyValues(value)) return findErrors(JSON.parse(value), depth + 1);
    } catch {
      // `value` is text that starts with a bracket.
    }
    return ERROR_TEXT_PATTERN.test(value.slice(0, 200)) ? [value] : [];
  }
  if (asArray(value).length === 1) return findErrors(asArray(value)[0], depth + 1);
  if (!isObject(value)) return [];
  if (!isErrorObject(value)) {
    const isWrapper = Object.keys(value).length === 1;
    return isWrapper ? findErrors(value.result ?? value.response, depth + 1) : [];
  }
  try {
    return [JSON.stringify(value)];
  } catch {
    // `value` is nested too deeply to serialize.
    return [];
  }
}

function isErrorObject(value: JsonObject): boolean {
  const successFlag = value.ok ?? value.success ?? value.successful;
  if (typeof successFlag === "boolean") return !successFlag;
  if (value.isError === true || value.is_error === true) return true;
  // A record, such as a job or an incident, can have an `error` field or a failed status of its own.
  if (value.id != null && value.jsonrpc === undefined) return false;
  return Object.entries(value).some(([name, field]) =>
    ERROR_FIELD_PATTERN.test(name)
      ? Boolean(field) && !(typeof field === "object" && Object.keys(field ?? {}).length === 0)
      : STATUS_FIELD_PATTERN.test(name) && typeof field !== "object" && FAILED_STATUS_PATTERN.test(String(field)),
  );
}
