import { z } from "zod";
import { Tokens } from "./money.ts";

export const UsageGroup = z.enum(["day", "model", "key", "agent", "customer"]);
export type UsageGroup = z.infer<typeof UsageGroup>;

export const UsageTotals = z.object({
  runs: z.int().describe("Runs that have ended"),
  succeeded: z.int(),
  declined: z.int(),
  failed: z.int(),
  cancelled: z.int(),
  ...Tokens.shape,
  cost_usd: z.number().describe("The sum of the costs that are known"),
  unpriced_runs: z.int().describe("Runs with a call whose cost is unknown"),
});
export type UsageTotals = z.infer<typeof UsageTotals>;

/** Only the field named by `group_by` is set. */
export const UsageRow = UsageTotals.extend({
  day: z.iso.date().optional(),
  model: z.string().optional(),
  key: z.string().optional(),
  agent: z.string().optional(),
  customer: z.string().nullable().optional(),
});
export type UsageRow = z.infer<typeof UsageRow>;

export const Usage = z.object({ total: UsageTotals, data: z.array(UsageRow) });
export type Usage = z.infer<typeof Usage>;
