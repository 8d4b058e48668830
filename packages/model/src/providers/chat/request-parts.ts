// Each step resends all earlier messages and the same tools, so each is serialized once and its bytes are cached.
import { type Message, type ModelRequest, type ToolDefinition, toChatMessage } from "@errand/protocol";

const COMMA = Buffer.from(",");
export const EPHEMERAL_CACHE_CONTROL = { type: "ephemeral" };

const serializedTools = new WeakMap<readonly ToolDefinition[], Uint8Array>();
const cacheControlMessages = new WeakMap<Message, Uint8Array>();

/** The `tools` member with its leading comma. Empty if there are no tools, because providers reject an empty array. */
export function serializeTools(tools: readonly ToolDefinition[]): Uint8Array {
  return serializedTools.getOrInsertComputed(tools, () => {
    const functions = tools.map(({ name, description, parameters }) => ({
      type: "function",
      function: { name, description, parameters },
    }));
    return Buffer.from(functions.length > 0 ? `,"tools":${JSON.stringify(functions)}` : "");
  });
}

/** The messages, separated by commas. */
export function serializeMessages({ messages, serializedMessages }: ModelRequest): Uint8Array[] {
  const parts: Uint8Array[] = [];
  messages.forEach((message, index) => {
    let entry = serializedMessages[index];
    if (entry?.message !== message) {
      const json = JSON.stringify(message.role === "assistant" ? toChatMessage(message) : message);
      entry = { message, bytes: Buffer.from(json) };
      serializedMessages[index] = entry;
    }
    if (index > 0) parts.push(COMMA);
    parts.push(entry.bytes);
  });
  return parts;
}

export function serializeWithCacheControl(message: Extract<Message, { content: string }>): Uint8Array {
  return cacheControlMessages.getOrInsertComputed(message, () => {
    const content = [{ type: "text", text: message.content, cache_control: EPHEMERAL_CACHE_CONTROL }];
    return Buffer.from(JSON.stringify({ role: message.role, content }));
  });
}
