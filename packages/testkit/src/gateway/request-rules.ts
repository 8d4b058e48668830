import { isDeepStrictEqual } from "node:util";
import type { ChatBody, ChatMessage, ChatTool, ChatToolCall } from "./request.ts";
import { findSchemaError } from "./schema-rules.ts";

const FUNCTION_NAME = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;
const LONE_SURROGATE = /\p{Surrogate}/u;
const MAX_TOOLS = 128;
const REASONING_FIELDS = ["reasoning_content", "reasoning_details"];
const OPENAI_PARAMETERS = [
  ...["model", "messages", "tools", "tool_choice", "parallel_tool_calls", "max_completion_tokens", "stream", "stop"],
  ...["temperature", "top_p", "seed", "user", "response_format", "reasoning_effort", "prompt_cache_key", "metadata"],
];

/** The assistant messages that the gateway returned with opaque fields, by tool call id. */
export type SignedMessages = Map<string, ChatMessage>;

/** Returns the reason that at least one real gateway would reject `body` with a 400, or undefined. */
export function findRequestError(body: ChatBody, signed: SignedMessages): string | undefined {
  if (typeof body?.model !== "string" || !body.model) return "model is required";
  if (!Array.isArray(body.messages) || body.messages.length === 0) return "messages must be a non-empty array";
  const maxOutputTokens = body.max_tokens ?? body.max_completion_tokens;
  if (!Number.isInteger(maxOutputTokens) || Number(maxOutputTokens) < 1) return "max_tokens must be a positive integer";
  if (body.stream) return "the mock gateway does not support stream";
  if (body.tool_choice !== undefined && body.tool_choice !== "auto")
    return "thinking mode does not support this tool_choice";
  return (body.tools && findToolsError(body.tools)) ?? findMessagesError(body.messages, signed);
}

/** OpenAI's endpoint rejects unknown parameters, which a router ignores. */
export function findOpenAiError(body: ChatBody): string | undefined {
  const unknownParameter = Object.keys(body).find((name) => !OPENAI_PARAMETERS.includes(name));
  if (unknownParameter === "max_tokens")
    return "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
  if (unknownParameter) return `Unknown parameter: '${unknownParameter}'.`;
  if (String(body.prompt_cache_key ?? "").length > 64) return "prompt_cache_key is longer than 64 characters";
  if (body.tools && body.reasoning_effort && body.reasoning_effort !== "none") {
    return `Function tools with reasoning_effort are not supported for ${body.model} in /v1/chat/completions.`;
  }
  return undefined;
}

function findToolsError(tools: ChatTool[]): string | undefined {
  if (tools.length === 0 || tools.length > MAX_TOOLS) return `tools must contain 1 to ${MAX_TOOLS} items`;
  const names = new Set<string>();
  for (const tool of tools) {
    if (tool.type !== "function" || !tool.function) return "a tool must be of type 'function'";
    const { name, parameters } = tool.function;
    if (!isLegalName(name)) return `illegal function name ${JSON.stringify(name)}`;
    if (names.has(name)) return `duplicate function name ${name}`;
    names.add(name);
    const error = parameters !== undefined && findSchemaError(parameters);
    if (error) return `Invalid schema for function '${name}': ${error}`;
  }
  return undefined;
}

function findMessagesError(messages: ChatMessage[], signed: SignedMessages): string | undefined {
  const seenCallIds = new Set<string>();
  const pendingCallIds = new Set<string>();
  for (const [index, message] of messages.entries()) {
    const path = `messages[${index}]`;
    const { role, content, tool_calls: calls } = message;
    if (!["system", "user", "assistant", "tool"].includes(role)) return `${path} has an unknown role`;
    if (!content && !calls) return `${path} is empty`;
    if (typeof content === "string" && LONE_SURROGATE.test(content)) return `${path} contains a lone surrogate`;
    if (role === "tool") {
      if (!pendingCallIds.delete(message.tool_call_id ?? "")) return `${path} answers no open tool call`;
      continue;
    }
    if (pendingCallIds.size > 0) break;
    if (calls?.length === 0) return `${path}.tool_calls is an empty array`;
    for (const call of calls ?? []) {
      if (!call.id || seenCallIds.has(call.id)) return `${path} has an empty or repeated tool call id`;
      seenCallIds.add(call.id);
      pendingCallIds.add(call.id);
      const error = findToolCallError(call) ?? findReplayError(message, call, signed.get(call.id));
      if (error) return `${path}: ${error}`;
    }
  }
  if (pendingCallIds.size > 0) return `tool calls without a tool message: ${[...pendingCallIds].join(", ")}`;
  return messages.at(-1)?.role === "assistant" ? "the last message must not be the assistant's" : undefined;
}

function findToolCallError(call: ChatToolCall): string | undefined {
  if (call.type !== "function") return "a tool call must be of type 'function'";
  if (!isLegalName(call.function?.name)) return `illegal function name ${JSON.stringify(call.function?.name)}`;
  try {
    const parsed = JSON.parse(call.function.arguments);
    return parsed && typeof parsed === "object" && !Array.isArray(parsed) ? undefined : "arguments are not an object";
  } catch {
    return "arguments are not valid JSON";
  }
}

function findReplayError(message: ChatMessage, call: ChatToolCall, original?: ChatMessage): string | undefined {
  if (!original) return undefined;
  const changedField = REASONING_FIELDS.find((field) => !isDeepStrictEqual(message[field], original[field]));
  if (changedField) return `${changedField} must be passed back unchanged`;
  const signature = original.tool_calls?.find(({ id }) => id === call.id)?.extra_content;
  return isDeepStrictEqual(call.extra_content, signature) ? undefined : "the call is missing its thought signature";
}

const isLegalName = (name: unknown): boolean => typeof name === "string" && FUNCTION_NAME.test(name);
