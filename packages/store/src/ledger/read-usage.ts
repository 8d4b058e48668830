import type { Usage, UsageGroup, UsageRow } from "@errand/protocol";
import type { Db } from "../db.ts";
import { mapRedisErrors } from "../redis/errors.ts";
import { readCells } from "./read-cells.ts";
import { addPackedRow, createEmptyRow, type LedgerRow, toUsageTotals } from "./row.ts";

export interface UsageQuery {
  groupBy?: UsageGroup;
  /** UTC days as YYYY-MM-DD, both included. */
  from?: string;
  to?: string;
  key?: string;
  agent?: string;
  customer?: string;
}

/** Days are sorted newest first, and other groups by descending cost. */
export async function readUsage(db: Db, { groupBy = "day", from, to, ...filters }: UsageQuery = {}): Promise<Usage> {
  const days = await mapRedisErrors(
    db.redis.zrevrangebylex(`${db.prefix}ledger:days`, to ? `[${to}` : "+", from ? `[${from}` : "-"),
  );
  const suffix = groupBy === "customer" || filters.customer !== undefined ? ":customers" : "";
  const ledgers = await Promise.all(days.map((day) => readCells(db, `${db.prefix}ledger:${day}${suffix}`)));

  const total = createEmptyRow();
  const groups = new Map<string, LedgerRow>();
  for (const [index, cells] of ledgers.entries()) {
    for (const [cell, packed] of cells) {
      const [key, agent, model, customer] = JSON.parse(cell) as string[];
      if ((filters.key ?? key) !== key || (filters.agent ?? agent) !== agent) continue;
      if ((filters.customer ?? customer) !== customer) continue;
      const name = { day: days[index], key, agent, model, customer }[groupBy] ?? "";
      const group = groups.get(name) ?? createEmptyRow();
      groups.set(name, group);
      addPackedRow(group, packed);
      addPackedRow(total, packed);
    }
  }
  const data = Array.from(groups, ([name, row]): UsageRow => ({ [groupBy]: name || null, ...toUsageTotals(row) }));
  if (groupBy !== "day") data.sort((a, b) => b.cost_usd - a.cost_usd || b.runs - a.runs);
  return { total: toUsageTotals(total), data };
}
