import type { UsageGroup, UsageRow, UsageTotals } from "@errand/protocol";
import { formatCompact, formatUsd } from "../text/format.ts";

export interface Metric {
  title: string;
  formatValue(value: number): string;
  /** In stacking order, bottom first. `variant` is a CSS class that sets the fill colour. */
  series: { label: string; variant: string; getValue(row: UsageTotals): number }[];
}

export const METRICS: Metric[] = [
  {
    title: "Cost",
    formatValue: formatUsd,
    series: [{ label: "Cost", variant: "info", getValue: (row) => row.cost_usd }],
  },
  {
    title: "Tokens",
    formatValue: formatCompact,
    series: [
      { label: "Uncached input", variant: "info", getValue: (row) => row.input_tokens - row.cached_input_tokens },
      { label: "Cached input", variant: "info-light", getValue: (row) => row.cached_input_tokens },
      { label: "Output", variant: "teal", getValue: (row) => row.output_tokens },
    ],
  },
  {
    title: "Outcomes",
    formatValue: formatCompact,
    series: [
      { label: "Succeeded", variant: "success", getValue: (row) => row.succeeded },
      { label: "Declined", variant: "warning", getValue: (row) => row.declined },
      { label: "Failed", variant: "error", getValue: (row) => row.failed },
      { label: "Cancelled", variant: "neutral", getValue: (row) => row.cancelled },
    ],
  },
];

export interface Bar {
  id: string;
  label: string;
  /** Undefined for a day without usage. */
  row?: UsageRow;
}

const DAY_MS = 86_400_000;
const MAX_DAYS = 400;
export const MAX_GROUPS = 8;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Lists every day from `from` to `to` inclusive, limited to the last `MAX_DAYS`. */
export function listDays(from: string, to: string): string[] {
  const length = Math.min(MAX_DAYS, Math.floor((Date.parse(to) - Date.parse(from)) / DAY_MS) + 1);
  return Array.from({ length }, (_, index) => addDays(to, index + 1 - length));
}

export const sortRows = (rows: UsageRow[], group: UsageGroup): UsageRow[] =>
  rows.toSorted((a, b) =>
    group === "day" ? (b.day ?? "").localeCompare(a.day ?? "") : b.cost_usd - a.cost_usd || b.runs - a.runs,
  );
