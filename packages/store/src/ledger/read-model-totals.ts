import type { UsageRow } from "@errand/protocol";
import type { Db } from "../db.ts";
import { readCells } from "./read-cells.ts";
import { addPackedRow, createEmptyRow, toUsageTotals } from "./row.ts";

/** All-time totals in one small read. Models without token usage, and any beyond the first 100, count as `other`. */
export async function readModelTotals(db: Db): Promise<UsageRow[]> {
  return Array.from(await readCells(db, `${db.prefix}ledger:totals`), ([model, packed]) => {
    const row = createEmptyRow();
    addPackedRow(row, packed);
    return { model: model || "other", ...toUsageTotals(row) };
  });
}
