import { isObject, type JsonObject, parseExactJson } from "@errand/protocol";
import type { RenderedResult } from "../preset.ts";
import { renderResponse } from "./render-response.ts";

const HINT_BY_ERROR_CODE = new Map<unknown, string>([
  ["unauthorized", "The connection's Notion token is missing or wrong; trying again will not help."],
  ["rate_limited", "Nothing was done; the call may be made again."],
]);

export function renderResult(text: string): RenderedResult {
  try {
    const response = parseExactJson(text);
    if (!isObject(response)) return { text };
    // The server sets `isError` for neither form. The second wraps a failure whose body is not Notion's JSON.
    const isError = response.object === "error" || (response.status === "error" && !response.object);
    return isError ? renderError(response) : (renderResponse(response) ?? { text });
  } catch {
    return { text };
  }
}

function renderError(response: JsonObject): RenderedResult {
  const { object, status, code, message, request_id, ...rest } = response;
  const heading = ["Notion error", typeof status === "number" && status, code].filter(Boolean).join(" ");
  const extraFields = Object.keys(rest).length > 0 && JSON.stringify(rest);
  const details = [message, extraFields, HINT_BY_ERROR_CODE.get(code)].filter(Boolean);
  // Only a 4xx proves that a write was rejected. After a 5xx, or a proxy's error page, it may have been applied.
  const isRejected = typeof status === "number" ? status < 500 : object === "error" && code === "validation_error";
  return {
    text: details.length > 0 ? `${heading}: ${details.join(" ")}` : heading,
    error: { mayHaveExecuted: !isRejected },
  };
}
