import type { Run, RunStatus } from "@errand/protocol";
import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { readRun } from "./read-run.ts";
import { getIdBoundary } from "./run-id.ts";

const runScript = defineScript<[ids: string[], resumeBefore: string | null]>("list-runs");
const countPageRuns = defineScript<number>("count-page-runs");

/** Of the stored data that a page reads. A larger run is a page by itself. */
const MAX_PAGE_BYTES = 1024 * 1024;

export interface RunQuery {
  status?: RunStatus;
  agent?: string;
  key?: string;
  customer?: string;
  /** Bounds on `created_at`, both included. */
  from?: Date;
  to?: Date;
  limit: number;
  /** The id of the last run of the previous page. */
  cursor?: string;
}

/** Lists the runs that match `query` with any of `alternatives` applied. A page may be short and have a `next_cursor`. */
export async function listRuns(
  db: Db,
  query: RunQuery,
  alternatives: Pick<RunQuery, "agent" | "key">[] = [{}],
): Promise<{ data: Run[]; next_cursor: string | null }> {
  const idLists = await Promise.all(alternatives.map((alternative) => listRunIds(db, { ...query, ...alternative })));
  // Run ids sort by time.
  const ids = [...new Set(idLists.flat())].sort().reverse();
  const runCount = ids.length > 1 ? await countPageRuns(db, [MAX_PAGE_BYTES, ...ids.slice(0, query.limit)]) : 1;
  const pageIds = ids.slice(0, runCount);
  const runs = await Promise.all(pageIds.map((id) => readRun(db, id)));
  return {
    // A run can change status or expire between the reads.
    data: runs.filter((run): run is Run => run !== null && run.status === (query.status ?? run.status)),
    next_cursor: ids.length > runCount ? (pageIds.at(-1) ?? null) : null,
  };
}

/** Returns up to `limit + 1` ids, to detect a next page. */
async function listRunIds(db: Db, query: RunQuery): Promise<string[]> {
  const filters = (["status", "key", "agent", "customer"] as const).filter((name) => query[name] !== undefined);
  const indexes = filters.length > 0 ? filters.map((name) => `${name}:${query[name]}`) : ["runs"];
  const from = query.from ? `[${getIdBoundary(query.from.getTime())}` : "-";
  const upperBounds = [query.cursor, query.to && getIdBoundary(query.to.getTime() + 1)].filter(
    (end) => end !== undefined,
  );

  const ids: string[] = [];
  let before: string | null = upperBounds.sort()[0] ?? "run_g";
  while (before !== null) {
    const [batchIds, nextBefore]: [string[], string | null] = await runScript(db, [
      `(${before}`,
      from,
      query.limit + 1 - ids.length,
      ...indexes,
    ]);
    ids.push(...batchIds);
    before = nextBefore;
  }
  return ids;
}
