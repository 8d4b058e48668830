import { hasRole, ROUTES, type Run, type ToolUsageRow } from "@errand/protocol";
import { createFieldError } from "@errand/runs";
import { isRunId } from "@errand/store";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import { readPeriod } from "../../http/read-period.ts";
import { findAgent } from "./access.ts";

const RUN_PAGE_SIZE = 100;
const MAX_RUNS = 1000;
const ZERO_COUNTS = { calls: 0, ok: 0, error: 0, denied: 0, skipped: 0, unknown: 0, duration_ms: 0 };

export function createToolUsageEndpoint({ store, accounts }: ApiContext): Endpoint {
  return defineEndpoint(ROUTES.getToolUsage, async ({ caller, params, query }) => {
    const { role } = await findAgent(accounts, caller, params.id, "interact");
    if (query.cursor && !isRunId(query.cursor)) throw createFieldError("cursor", "must be a next_cursor");
    const filter = { agent: params.id, key: hasRole(role, "edit") ? undefined : caller.id, ...readPeriod(query) };
    const rows = new Map<string, ToolUsageRow>();
    let runCount = 0;
    let cursor = query.cursor;
    do {
      const page = await store.listRuns({ ...filter, cursor, limit: RUN_PAGE_SIZE });
      for (const run of page.data) addToolCalls(rows, run);
      runCount += page.data.length;
      cursor = page.next_cursor ?? undefined;
    } while (cursor && runCount < MAX_RUNS);
    return { data: [...rows.values()].sort((a, b) => b.calls - a.calls), runs: runCount, next_cursor: cursor ?? null };
  });
}

function addToolCalls(rows: Map<string, ToolUsageRow>, run: Run): void {
  for (const { server, tool, kind, status, duration_ms } of run.tool_calls) {
    const key = JSON.stringify([server, tool]);
    const row = rows.getOrInsertComputed(key, () => ({ server, tool, kind, ...ZERO_COUNTS, last_run: run.id }));
    row.calls += 1;
    row[status] += 1;
    row.duration_ms += duration_ms;
  }
}
