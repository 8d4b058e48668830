import { asObject, type JsonObject, type Tokens, toNanos } from "@errand/protocol";
import { asCount, asNonNegativeNumber } from "../../json.ts";

/** The usage in a response. `tokens` and `nanos` can each be missing. */
export interface ReportedUsage {
  tokens?: Tokens;
  /** A subset of the uncached input tokens. */
  cacheWriteTokens: number;
  nanos?: number;
}

export function parseUsage(usage: JsonObject): ReportedUsage {
  const nanos = parseCostNanos(usage);
  const inputTokens = asCount(usage.prompt_tokens);
  const completionTokens = asCount(usage.completion_tokens);
  const totalTokens = asCount(usage.total_tokens);
  // Some servers return zeros when they do not count tokens.
  const isPlaceholder = !inputTokens && !completionTokens && nanos === undefined;
  if (isPlaceholder || inputTokens === undefined || (completionTokens ?? totalTokens) === undefined)
    return { cacheWriteTokens: 0, nanos };

  const details = asObject(usage.prompt_tokens_details);
  // These fields are aliases of one count, so they are not summed.
  const cachedTokenAliases = [details.cached_tokens, usage.prompt_cache_hit_tokens, usage.cached_tokens];
  const cachedTokens = Math.min(inputTokens, Math.max(...cachedTokenAliases.map((count) => asCount(count) ?? 0)));
  // Gemini and xAI exclude reasoning tokens from `completion_tokens` and include them in `total_tokens`.
  const outputTokens = Math.max(completionTokens ?? 0, (totalTokens ?? 0) - inputTokens);
  const reasoningTokens = asCount(asObject(usage.completion_tokens_details).reasoning_tokens);
  return {
    tokens: {
      input_tokens: inputTokens,
      cached_input_tokens: cachedTokens,
      output_tokens: outputTokens,
      reasoning_tokens: Math.min(outputTokens, reasoningTokens || outputTokens - (completionTokens ?? outputTokens)),
    },
    cacheWriteTokens: Math.min(inputTokens - cachedTokens, asCount(details.cache_write_tokens) ?? 0),
    nanos,
  };
}

function parseCostNanos(usage: JsonObject): number | undefined {
  const chargedUsd = asNonNegativeNumber(usage.cost);
  // With the caller's own provider key, `cost` is only the router's fee. Otherwise it includes the upstream cost.
  const upstreamUsd =
    usage.is_byok === true ? asNonNegativeNumber(asObject(usage.cost_details).upstream_inference_cost) : 0;
  if (chargedUsd === undefined || upstreamUsd === undefined) return undefined;
  const nanos = toNanos(chargedUsd + upstreamUsd);
  return Number.isSafeInteger(nanos) ? nanos : undefined;
}
