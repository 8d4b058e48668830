import type { Run, RunStatus } from "@errand/protocol";
import { formatLabel } from "../text/hidden-characters.ts";

/** The fields of a run that the list caches. A full run's prompt and arguments can be megabytes. */
export interface RunRow {
  id: string;
  status: RunStatus;
  prompt: string;
  agent: string;
  key: string;
  dryRun: boolean;
  hasUnknownWrite: boolean;
  tokens: number;
  cost: Run["cost"];
  durationMs: number | null;
  createdAt: string;
}

/** A contiguous range of the run list, newest first. Run ids sort by creation time, and a cursor is a run id. */
export interface RunWindow {
  rows: RunRow[];
  /** The newest run id that the fetched pages cover. */
  newestId: string;
  /** Cursor of the next page of older runs, or null if there are none. */
  cursor: string | null;
}

export const getElapsedMs = ({ started_at, finished_at }: Run): number | null =>
  started_at && finished_at ? Date.parse(finished_at) - Date.parse(started_at) : null;

const toRow = (run: Run): RunRow => ({
  id: run.id,
  status: run.status,
  prompt: formatLabel(run.request.prompt),
  agent: run.agent,
  key: run.key,
  dryRun: run.request.dry_run === true,
  hasUnknownWrite: run.tool_calls.some(({ status }) => status === "unknown"),
  tokens: run.usage.input_tokens + run.usage.output_tokens,
  cost: run.cost,
  durationMs: getElapsedMs(run),
  createdAt: run.created_at,
});

/**
 * Replaces the range of `cachedWindow` that a page covers. The range starts after `requestCursor`, or at the newest run
 * if that is undefined. One request thus refreshes the visible rows, regardless of how many rows are cached.
 */
export function mergePage(
  cachedWindow: RunWindow | undefined,
  requestCursor: string | undefined,
  { data, next_cursor: nextCursor }: { data: Run[]; next_cursor: string | null },
): RunWindow {
  const rows = data.map(toRow);
  const newestId = data[0]?.id ?? nextCursor ?? "";
  // Reset the window if more than a page of runs is new: the cached rows are no longer contiguous with it.
  if (!cachedWindow || (requestCursor === undefined && nextCursor !== null && nextCursor > cachedWindow.newestId))
    return { rows, newestId, cursor: nextCursor };
  // Discard a stale response to a request that was sent before such a reset.
  if (requestCursor !== undefined && cachedWindow.cursor !== null && requestCursor < cachedWindow.cursor)
    return cachedWindow;

  const newerRows = requestCursor === undefined ? [] : cachedWindow.rows.filter(({ id }) => id >= requestCursor);
  const olderRows = nextCursor === null ? [] : cachedWindow.rows.filter(({ id }) => id < nextCursor);
  return {
    rows: newerRows.concat(rows, olderRows),
    newestId: requestCursor === undefined ? newestId : cachedWindow.newestId,
    cursor:
      nextCursor === null || cachedWindow.cursor === null
        ? null
        : nextCursor < cachedWindow.cursor
          ? nextCursor
          : cachedWindow.cursor,
  };
}
