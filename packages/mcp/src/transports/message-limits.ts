import { ResponseTooLargeError } from "@errand/net";
import { McpServerError } from "../errors.ts";

/** A parsed value takes up to 20 times the memory of its text, so a limit in bytes alone does not protect the heap. */
const MAX_MESSAGE_VALUES = 200_000;
const MAX_LISTED_TOOLS = 5000;
const MAX_TOOL_LIST_CHARS = 4 * 1024 * 1024;
/** The number of escapes in one match is bounded, since each takes space on the backtracking stack. */
const STRING_CONTENT_PATTERN = /[^"\\]*(?:\\.[^"\\]*){0,1000}/sy;

class TooManyValuesError extends ResponseTooLargeError {
  constructor() {
    super(0);
    this.message = `The response has more than ${MAX_MESSAGE_VALUES} JSON values`;
  }
}

export const hasTooManyValues = (json: string): boolean =>
  json.length > MAX_MESSAGE_VALUES && countValues(json) > MAX_MESSAGE_VALUES;

/** Throws a ResponseTooLargeError if `json` has too many values to parse. */
export function checkValueCount(json: string): void {
  if (hasTooManyValues(json)) throw new TooManyValuesError();
}

/** Like `checkValueCount`, for the data lines of server-sent `events`. */
export function checkEventValueCount(events: string): void {
  if (events.length <= MAX_MESSAGE_VALUES) return;
  let valueCount = 0;
  for (const [line] of events.matchAll(/data:[^\r\n]*/g)) {
    valueCount += countValues(line);
    if (valueCount > MAX_MESSAGE_VALUES) throw new TooManyValuesError();
  }
}

/** Counts the commas and opening brackets outside strings, since one precedes every nested value. Stops above the limit. */
function countValues(json: string): number {
  let valueCount = 0;
  const delimiter = /[",[{]/g;
  while (valueCount <= MAX_MESSAGE_VALUES && delimiter.test(json)) {
    if (json[delimiter.lastIndex - 1] === '"') delimiter.lastIndex = findStringEnd(json, delimiter.lastIndex);
    else valueCount += 1;
  }
  return valueCount;
}

/** The index after the first unescaped quote from `start`, or the length of `json` if there is none. */
function findStringEnd(json: string, start: number): number {
  const quoteIndex = json.indexOf('"', start);
  if (quoteIndex < 0) return json.length;
  if (json[quoteIndex - 1] !== "\\") return quoteIndex + 1;
  for (let index = start; ; index = STRING_CONTENT_PATTERN.lastIndex) {
    if (json[index] === '"') return index + 1;
    STRING_CONTENT_PATTERN.lastIndex = index;
    STRING_CONTENT_PATTERN.test(json);
    if (STRING_CONTENT_PATTERN.lastIndex <= index) return json.length;
  }
}

/** Returns a function that takes each page of one tool list, and throws once their total exceeds a limit. */
export function createToolListLimiter(): (tools: unknown[]) => void {
  let toolCount = 0;
  let charCount = 0;
  return (tools) => {
    toolCount += tools.length;
    if (toolCount > MAX_LISTED_TOOLS)
      throw new McpServerError("invalid_response", `The server lists more than ${MAX_LISTED_TOOLS} tools`);
    for (const tool of tools) {
      charCount += JSON.stringify(tool).length;
      if (charCount > MAX_TOOL_LIST_CHARS)
        throw new McpServerError(
          "invalid_response",
          `The server's tool list exceeds ${MAX_TOOL_LIST_CHARS} characters`,
        );
    }
  };
}
