import { renderToolResult } from "@errand/loop";
import { renderToolOutput } from "@errand/mcp";
import { type EventOf, hasEnded, type JournalEntry, type Run, runThrottled, toPublicEvent } from "@errand/protocol";
import type { Caller, EventPage as StoredEventPage } from "@errand/store";
import { limitBulkRead, limitRunRead } from "./bulk-reads.ts";
import type { RunContext } from "./context.ts";
import { findRun } from "./find-run.ts";
import { createRunNotFoundError, ProblemError } from "./problem-error.ts";
import type { WatchContext, WatchOptions } from "./run-watchers.ts";

/** Bounds the memory that one stream uses for a slow consumer. */
const STREAM_BATCH_SIZE = 25;
/** Of the stored events in a page or a batch. A larger event is a page by itself. */
const MAX_PAGE_BYTES = 1024 * 1024;

type EventPage = Omit<StoredEventPage, "entries"> & { entries: JournalEntry[] };

interface EventRange {
  /** The `seq` of the last event that the caller already has, or 0. */
  after: number;
  limit: number;
}

export interface FollowOptions extends WatchOptions, Pick<EventRange, "after"> {
  /** An empty batch is yielded after this long without an event. */
  heartbeatMs: number;
}

/** Lists one page of a run's journal, oldest first. */
export async function listEvents(
  context: RunContext,
  caller: Caller,
  runId: string,
  range: EventRange,
): Promise<{ data: JournalEntry[]; next_cursor: string | null }> {
  await findRun(context, caller, runId);
  const { entries, length } = await requireEventPage(context, caller, runId, range);
  const lastSeq = range.after + entries.length;
  return { data: entries, next_cursor: lastSeq < length ? String(lastSeq) : null };
}

/**
 * Returns a run's events in batches, until the run ends, `signal` aborts or `watchers` closes. The generator throws a
 * `ProblemError` as soon as `caller` loses access to the run.
 * A batch is read only when the consumer requests it. Returns null if the run has ended with no event past `after`.
 */
export async function followEvents(
  context: WatchContext,
  caller: Caller,
  runId: string,
  options: FollowOptions,
): Promise<AsyncGenerator<JournalEntry[]> | null> {
  const run = await findRun(context, caller, runId);
  const firstPage = await requireEventPage(context, caller, runId, { after: options.after, limit: 1 });
  return isEndOfJournal(firstPage, options.after) ? null : streamBatches(context, caller, run, options);
}

async function* streamBatches(
  context: WatchContext,
  caller: Caller,
  run: Run,
  { after, heartbeatMs, ...watchOptions }: FollowOptions,
): AsyncGenerator<JournalEntry[]> {
  let lastSeq = after;

  const readNextPage = () => readEventPage(context, caller, run.id, { after: lastSeq, limit: STREAM_BATCH_SIZE });
  const watcher = context.watchers.open(caller, run, "changed", watchOptions);
  try {
    while (!watcher.isAborted) {
      const page = await watcher.readSubscribed(readNextPage);
      if (page === null) return;
      if (page) {
        lastSeq += page.entries.length;
        if (page.entries.length > 0) yield page.entries;
        if (isEndOfJournal(page, lastSeq)) return;
        if (lastSeq < page.length) continue;
      }
      while (!(await watcher.waitForChange(heartbeatMs))) yield [];
    }
  } finally {
    watcher.close();
  }
}

const isEndOfJournal = ({ status, length }: EventPage, lastSeq: number) => hasEnded(status) && lastSeq >= length;

async function requireEventPage(
  context: RunContext,
  caller: Caller,
  runId: string,
  range: EventRange,
): Promise<EventPage> {
  const page = await readEventPage(context, caller, runId, range);
  if (!page) throw createRunNotFoundError(runId);
  if (page.length > 0 || !hasEnded(page.status)) return page;
  const retentionDays = context.config.retention.journals_days;
  throw new ProblemError(
    "journal_expired",
    `The journal of ${runId} has expired (retention.journals_days is ${retentionDays}). The run itself can still be read.`,
  );
}

const renderResult = (event: EventOf<"tool.ended">) => renderToolResult(event, renderToolOutput);

/** Reads events in their public shape. */
async function readEventPage(
  { store }: RunContext,
  caller: Caller,
  runId: string,
  range: EventRange,
): Promise<EventPage | null> {
  const readPage = async () => {
    const page = await store.readEvents(runId, { ...range, maxBytes: MAX_PAGE_BYTES });
    if (!page) return null;
    const renderEntries = () =>
      page.entries.map((entry) => ({ seq: entry.seq, ...toPublicEvent(entry, renderResult) }));
    return { ...page, entries: await runThrottled(caller.id, renderEntries) };
  };
  // A key may follow thousands of runs, whose batches are mostly small.
  return (range.limit <= STREAM_BATCH_SIZE ? limitRunRead : limitBulkRead)(caller.id, readPage);
}
