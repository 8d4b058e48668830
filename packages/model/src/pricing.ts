import { asObject, type Cost, type JsonObject, type Price, type Tokens, toNanos } from "@errand/protocol";
import { asNonNegativeNumber } from "./json.ts";

/** USD per token, and per request. */
export interface Rates {
  input: number;
  cachedInput: number;
  cacheWrite: number;
  output: number;
  reasoning: number;
  request: number;
}

const UNKNOWN_COST: Cost = { nanos: null, source: "unknown" };
const PER_MILLION = 1e-6;

export function getConfiguredRates({ input, cached_input = input, output }: Price): Rates {
  return {
    input: input * PER_MILLION,
    cachedInput: cached_input * PER_MILLION,
    cacheWrite: input * PER_MILLION,
    output: output * PER_MILLION,
    reasoning: output * PER_MILLION,
    request: 0,
  };
}

/** The current rates in `pricing` for a prompt of `promptTokens`. A router lists -1, which means no price. */
export function getListedRates(pricing: JsonObject, promptTokens: number): Rates | undefined {
  const overrides = Array.isArray(pricing.overrides) ? pricing.overrides.map(asObject) : [];
  const prices = overrides
    .filter((override) => isOverrideApplicable(override, promptTokens))
    .reduce((merged, override) => Object.assign(merged, override), { ...pricing });
  const input = asNonNegativeNumber(prices.prompt);
  const output = asNonNegativeNumber(prices.completion);
  if (input === undefined || output === undefined) return undefined;
  return {
    input,
    cachedInput: asNonNegativeNumber(prices.input_cache_read) ?? input,
    // For cache writes and reasoning, 0 means that there is no separate rate.
    cacheWrite: asNonNegativeNumber(prices.input_cache_write) || input,
    output,
    reasoning: asNonNegativeNumber(prices.internal_reasoning) || output,
    request: asNonNegativeNumber(prices.request) ?? 0,
  };
}

function isOverrideApplicable(
  { min_prompt_tokens, utc_start, utc_end, ...rest }: JsonObject,
  promptTokens: number,
): boolean {
  // Prices are decimal strings. Any other value is an unsupported condition, so the override is ignored.
  if (Object.values(rest).some((value) => typeof value !== "string" || Number.isNaN(Number(value)))) return false;
  if (promptTokens <= (asNonNegativeNumber(min_prompt_tokens) ?? -1)) return false;
  const startTime = asNonNegativeNumber(utc_start);
  const endTime = asNonNegativeNumber(utc_end);
  if (startTime === undefined || endTime === undefined) return true;
  const now = new Date(Date.now());
  const timeOfDay = now.getUTCHours() * 100 + now.getUTCMinutes();
  return startTime <= endTime
    ? timeOfDay >= startTime && timeOfDay < endTime
    : timeOfDay >= startTime || timeOfDay < endTime;
}

export function calculateCost(
  rates: Rates | undefined,
  tokens: Tokens,
  source: Cost["source"],
  cacheWriteTokens = 0,
): Cost {
  if (!rates) return UNKNOWN_COST;
  const usd =
    (tokens.input_tokens - tokens.cached_input_tokens - cacheWriteTokens) * rates.input +
    tokens.cached_input_tokens * rates.cachedInput +
    cacheWriteTokens * rates.cacheWrite +
    (tokens.output_tokens - tokens.reasoning_tokens) * rates.output +
    tokens.reasoning_tokens * rates.reasoning +
    rates.request;
  const nanos = toNanos(usd);
  return Number.isSafeInteger(nanos) ? { nanos, source } : UNKNOWN_COST;
}
