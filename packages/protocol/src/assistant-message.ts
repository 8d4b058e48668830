import { z } from "zod";
import { TextPart } from "./content.ts";

/** Fields in a provider's own format, such as reasoning and signatures. They are sent back unchanged. */
const ProviderFields = z.record(z.string(), z.unknown());

export const ToolCallPart = z.object({
  type: z.literal("tool_call"),
  id: z.string(),
  name: z.string(),
  /** JSON text, so that no digit of a number is lost. */
  arguments: z.string(),
  provider_fields: ProviderFields.optional(),
});
export type ToolCallPart = z.infer<typeof ToolCallPart>;

const RefusalPart = z.object({ type: z.literal("refusal"), text: z.string() });
const ProviderPart = z.object({ type: z.literal("provider"), fields: ProviderFields });

export const AssistantPart = z.discriminatedUnion("type", [TextPart, ToolCallPart, RefusalPart, ProviderPart]);
export type AssistantPart = z.infer<typeof AssistantPart>;

/** A model's reply in provider-neutral form. `api` and `model` identify who can interpret its provider fields. */
export const AssistantMessage = z.object({
  role: z.literal("assistant"),
  api: z.enum(["chat"]),
  /** The model that was requested, which a router may have served under another name. */
  model: z.string(),
  parts: z.array(AssistantPart),
});
export type AssistantMessage = z.infer<typeof AssistantMessage>;

/** Null if the message has no text part. */
export function getMessageText({ parts }: AssistantMessage): string | null {
  let text: string | null = null;
  for (const part of parts) if (part.type === "text") text = (text ?? "") + part.text;
  return text;
}

export const getToolCalls = ({ parts }: AssistantMessage): ToolCallPart[] =>
  parts.filter((part) => part.type === "tool_call");

export const getRefusal = ({ parts }: AssistantMessage): string | undefined =>
  parts.find((part) => part.type === "refusal")?.text;

/** Returns a copy of `message` with this text and these tool calls. Its other parts are kept. */
export function replaceContent(
  message: AssistantMessage,
  text: string | null,
  toolCalls: readonly ToolCallPart[],
): AssistantMessage {
  const parts: AssistantPart[] = message.parts.filter(({ type }) => type !== "text" && type !== "tool_call");
  if (text !== null) parts.push({ type: "text", text });
  return { ...message, parts: parts.concat(toolCalls) };
}
