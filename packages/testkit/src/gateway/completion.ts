import type { CompletionReply } from "./replies.ts";
import type { ChatMessage, GatewayRequest } from "./request.ts";
import type { SignedMessages } from "./request-rules.ts";

/** USD per token, for every model of the mock gateway. */
export const GATEWAY_PRICING = { prompt: "0.00000015", input_cache_read: "0.000000003", completion: "0.0000006" };

export const estimateTokens = (text: string): number => Math.ceil(text.length / 4);

export function buildCompletion(
  reply: CompletionReply,
  request: GatewayRequest,
  gateway: { signed: SignedMessages; reportCost: boolean; countTokens(text: string): number },
) {
  const message: ChatMessage = { role: "assistant", content: reply.content ?? null, ...reply.fields };
  if (reply.calls) {
    message.tool_calls = reply.calls.map(({ name, arguments: args = {}, id, fields }, callIndex) => ({
      id: id ?? `call_${request.index}_${callIndex}`,
      type: "function",
      function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
      ...fields,
    }));
    // Scripted call ids may repeat, so only generated ids can identify a message later.
    const hasOpaqueFields = reply.fields || reply.calls.some((call) => call.fields);
    if (hasOpaqueFields && reply.calls.every((call) => call.id === undefined)) {
      for (const { id } of message.tool_calls) gateway.signed.set(id, JSON.parse(JSON.stringify(message)));
    }
  }

  const inputTokens = gateway.countTokens(request.text);
  const outputTokens = gateway.countTokens(JSON.stringify(message));
  const cost = inputTokens * Number(GATEWAY_PRICING.prompt) + outputTokens * Number(GATEWAY_PRICING.completion);
  const { finishReason = reply.calls ? "tool_calls" : "stop" } = reply;
  const {
    usage = {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
      cost: gateway.reportCost ? Number(cost.toFixed(9)) : undefined,
    },
  } = reply;
  return {
    id: `gen-${request.index}`,
    object: "chat.completion",
    created: Math.floor(Date.now() / 1000),
    model: reply.model ?? request.model,
    provider: "Mock",
    choices: [{ index: 0, message, finish_reason: finishReason }],
    usage: usage ?? undefined,
  };
}
