import { asObject, type ChatMessage, type ChatToolCall, isObject, type JsonObject } from "@errand/protocol";
import { asNonEmptyString } from "../../json.ts";

const TRUNCATED_REASON_PATTERN = /^(length|max_tokens|max_output_tokens|model_length)$/i;
/** Providers may count a few tokens above the limit. A larger excess means that the limit was not enforced. */
const MAX_TOKENS_TOLERANCE = 8;

/** Normalizes `role`, `content` and `tool_calls`, and leaves all other fields unchanged. */
export function parseMessage({ tool_calls, ...message }: JsonObject): ChatMessage {
  const toolCalls = Array.isArray(tool_calls) ? tool_calls.filter(isObject).map(parseToolCall) : [];
  return {
    ...message,
    role: "assistant",
    content: parseContent(message.content),
    ...(toolCalls.length > 0 && { tool_calls: toolCalls }),
  };
}

function parseContent(content: unknown): string | null {
  if (!Array.isArray(content)) return typeof content === "string" ? content : null;
  return content.map((part) => (asObject(part).type === "text" && asNonEmptyString(part.text)) || "").join("");
}

function parseToolCall(call: JsonObject): ChatToolCall {
  const functionCall = asObject(call.function);
  return {
    ...call,
    id: asNonEmptyString(call.id) ?? "",
    type: "function",
    function: {
      ...functionCall,
      name: asNonEmptyString(functionCall.name) ?? "",
      arguments: asNonEmptyString(functionCall.arguments) ?? "",
    },
  };
}

/** Some providers report `stop` or `tool_calls` for a reply that was truncated at `maxOutputTokens`. */
export function parseFinishReason(
  choice: JsonObject,
  outputTokens: number | undefined,
  maxOutputTokens: number,
): string | null {
  const reachedLimit =
    outputTokens !== undefined &&
    outputTokens >= maxOutputTokens &&
    outputTokens <= maxOutputTokens + MAX_TOKENS_TOLERANCE;
  const reportsTruncation = [choice.finish_reason, choice.native_finish_reason].some((reason) =>
    TRUNCATED_REASON_PATTERN.test(asNonEmptyString(reason) ?? ""),
  );
  return reachedLimit || reportsTruncation ? "length" : (asNonEmptyString(choice.finish_reason) ?? null);
}
