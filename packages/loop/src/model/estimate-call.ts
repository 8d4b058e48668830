import { type EventOf, type ModelInfo, NO_TOKENS, type Tokens } from "@errand/protocol";
import type { RunState } from "../state/run-state.ts";

const MIN_OUTPUT_TOKENS = 200;
/** Tokenizers produce up to this many times the local count, for text such as digits, base64 and CJK. */
const MAX_TOKEN_ESTIMATE_RATIO = 3;
/** Allows for the input that a provider adds, such as its chat template and its tool-use prompt. */
const MAX_PROVIDER_INPUT_TOKENS = 500;

/** The ratio of billed to locally counted input tokens, clamped to [1, 3] so that estimates only increase. */
export function getTokenEstimateRatio({ lastUsage }: RunState): number {
  if (!lastUsage) return 1;
  return Math.min(MAX_TOKEN_ESTIMATE_RATIO, Math.max(1, lastUsage.usage.input_tokens / lastUsage.countedTokens));
}

/** The cost of a call with underestimated, uncached input and the longest reply. Undefined if there is no price. */
export function estimateMaxNanos(modelInfo: ModelInfo, countedTokens: number, estimate: Tokens): number | undefined {
  const maxInputTokens = countedTokens * MAX_TOKEN_ESTIMATE_RATIO + MAX_PROVIDER_INPUT_TOKENS;
  const usage = {
    ...NO_TOKENS,
    input_tokens: Math.max(estimate.input_tokens, Math.min(maxInputTokens, modelInfo.contextTokens)),
    output_tokens: modelInfo.maxOutputTokens,
  };
  const { nanos } = modelInfo.estimate(usage);
  if (nanos === null) return undefined;
  // Reasoning tokens may have a higher price than other output.
  return Math.max(nanos, modelInfo.estimate({ ...usage, reasoning_tokens: usage.output_tokens }).nanos ?? 0);
}

/** Estimates the usage and cost of the next call from the latest usage of `model` in this run. */
export function estimateCall(
  state: RunState,
  { model, modelInfo, countedTokens }: { model: string; modelInfo: ModelInfo; countedTokens: number },
): EventOf<"model.started">["estimate"] {
  const lastUsage = state.lastUsage?.model === model ? state.lastUsage : null;
  const uncountedTokens = lastUsage ? Math.max(0, lastUsage.usage.input_tokens - lastUsage.countedTokens) : 0;
  const input_tokens = countedTokens + uncountedTokens;
  const usage = {
    input_tokens,
    cached_input_tokens: Math.min(input_tokens, lastUsage?.usage.cached_input_tokens ?? 0),
    output_tokens: Math.min(
      modelInfo.maxOutputTokens,
      Math.max(MIN_OUTPUT_TOKENS, lastUsage?.usage.output_tokens ?? 0),
    ),
    reasoning_tokens: 0,
  };
  const cost = modelInfo.estimate(usage);
  // A gateway may charge more than the listed price, or report costs for a model that it lists no price for.
  const lastCostNanos = lastUsage?.cost.nanos ?? -1;
  return { usage, cost: lastCostNanos > (cost.nanos ?? -1) ? { nanos: lastCostNanos, source: "estimated" } : cost };
}
