import { toUsd, type UsageTotals } from "@errand/protocol";

/** The order is part of the stored format. */
export const COLUMNS = [
  "nanos",
  "input_tokens",
  "cached_input_tokens",
  "output_tokens",
  "reasoning_tokens",
  "succeeded",
  "declined",
  "failed",
  "cancelled",
  "unpriced_runs",
] as const;

export type LedgerRow = Record<(typeof COLUMNS)[number], number>;

export const packRow = (row: Partial<LedgerRow>): string => COLUMNS.map((column) => row[column] ?? 0).join(" ");

export const createEmptyRow = () => Object.fromEntries(COLUMNS.map((column) => [column, 0])) as LedgerRow;

export function addPackedRow(sum: LedgerRow, packed: string): void {
  const amounts = packed.split(" ");
  for (const [index, column] of COLUMNS.entries()) sum[column] += Number(amounts[index]);
}

export const getUtcDay = (time: string): string => time.slice(0, 10);

export function toUsageTotals({ nanos, ...row }: LedgerRow): UsageTotals {
  return { runs: row.succeeded + row.declined + row.failed + row.cancelled, ...row, cost_usd: toUsd(nanos) };
}
