import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import type { GatewayRequest } from "../../packages/testkit/src/index.ts";

const MESSAGE_OVERHEAD_TOKENS = 4;

export interface InputTokens {
  definitions: number;
  results: number;
  /** The prompts and the model's own earlier replies. */
  conversation: number;
}

/**
 * Counts the decoded text, as a provider does. Counting the request's JSON would also count escapes in JSON results.
 */
export function countInputTokens(requests: GatewayRequest[]): InputTokens {
  const totals = { definitions: 0, results: 0, conversation: 0 };
  for (const { body } of requests) {
    totals.definitions += countTokens(JSON.stringify(body.tools ?? []));
    for (const { role, content, tool_calls = [] } of body.messages) {
      const calls = tool_calls.map((call) => call.function.name + call.function.arguments);
      totals[role === "tool" ? "results" : "conversation"] +=
        MESSAGE_OVERHEAD_TOKENS + countTokens([getContentText(content), ...calls].join(""));
    }
  }
  return totals;
}

export function getContentText(content: string | { text?: string }[] | null): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? JSON.stringify(part)).join("") : (content ?? "");
}
