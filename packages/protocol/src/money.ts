import { z } from "zod";

const NANOS_PER_USD = 1e9;

export const toNanos = (usd: number): number => Math.round(usd * NANOS_PER_USD);
export const toUsd = (nanos: number): number => nanos / NANOS_PER_USD;

/** Ordered from the most to the least certain. */
export const CostSource = z.enum(["reported", "priced", "estimated", "unknown"]);
export type CostSource = z.infer<typeof CostSource>;

/** Integer nanodollars, so that sums are exact. `nanos` is null exactly when the source is `unknown`. */
export const Cost = z.object({ nanos: z.int().nullable(), source: CostSource });
export type Cost = z.infer<typeof Cost>;

/** Cached tokens are included in `input_tokens`, and reasoning tokens in `output_tokens`. */
export const Tokens = z.object({
  input_tokens: z.int(),
  cached_input_tokens: z.int(),
  output_tokens: z.int(),
  reasoning_tokens: z.int(),
});
export type Tokens = z.infer<typeof Tokens>;

export const NO_TOKENS: Readonly<Tokens> = {
  input_tokens: 0,
  cached_input_tokens: 0,
  output_tokens: 0,
  reasoning_tokens: 0,
};
