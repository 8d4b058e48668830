import { z } from "zod";
import {
  type AssistantMessage,
  type AssistantPart,
  getMessageText,
  getToolCalls,
  type ToolCallPart,
} from "./assistant-message.ts";
import { asObject } from "./json.ts";

const ChatToolCall = z.looseObject({
  id: z.string(),
  type: z.literal("function"),
  function: z.looseObject({ name: z.string(), arguments: z.string() }),
});
export type ChatToolCall = z.infer<typeof ChatToolCall>;

/** An assistant message in the format of Chat Completions, which is also how the events route returns a reply. */
export const ChatMessage = z.looseObject({
  role: z.literal("assistant"),
  content: z.string().nullable(),
  tool_calls: z.array(ChatToolCall).optional(),
});
export type ChatMessage = z.infer<typeof ChatMessage>;

const hasKeys = (object: object) => Object.keys(object).length > 0;

/** The inverse of `toChatMessage`. `model` is the model that was requested. */
export function fromChatMessage(message: ChatMessage, model: string): AssistantMessage {
  const { role, content, tool_calls = [], ...fields } = message;
  const parts: AssistantPart[] = [];
  if (typeof fields.refusal === "string" && fields.refusal !== "") {
    parts.push({ type: "refusal", text: fields.refusal });
    delete fields.refusal;
  }
  if (hasKeys(fields)) parts.push({ type: "provider", fields });
  if (content !== null) parts.push({ type: "text", text: content });
  return { role, api: "chat", model, parts: parts.concat(tool_calls.map(fromChatToolCall)) };
}

function fromChatToolCall({ id, type, function: target, ...fields }: ChatToolCall): ToolCallPart {
  const { name, arguments: args, ...functionFields } = target;
  if (hasKeys(functionFields)) fields.function = functionFields;
  return { type: "tool_call", id, name, arguments: args, ...(hasKeys(fields) && { provider_fields: fields }) };
}

export function toChatMessage(message: AssistantMessage): ChatMessage {
  let chatMessage: ChatMessage = { role: "assistant", content: getMessageText(message) };
  for (const part of message.parts) {
    if (part.type === "refusal") chatMessage.refusal = part.text;
    // Spread, because assignment would interpret a field named `__proto__`.
    else if (part.type === "provider") chatMessage = { ...chatMessage, ...part.fields };
  }
  const toolCalls = getToolCalls(message);
  // Providers reject an empty `tool_calls` array.
  if (toolCalls.length > 0) chatMessage.tool_calls = toolCalls.map(toChatToolCall);
  return chatMessage;
}

function toChatToolCall({ id, name, arguments: args, provider_fields: fields }: ToolCallPart): ChatToolCall {
  return { ...fields, id, type: "function", function: { ...asObject(fields?.function), name, arguments: args } };
}
