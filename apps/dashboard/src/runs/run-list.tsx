import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from "react";
import { Link } from "wouter";
import { useDisplayNames } from "../api/names.ts";
import { formatCompact, formatDuration, formatUsd } from "../text/format.ts";
import { isInputEvent, useKeyDown } from "../ui/keyboard.ts";
import { createReferrerState, getSavedScrollPosition, saveScrollPosition } from "../ui/scroll-restoration.ts";
import { ErrorAlert, LoadingSkeleton, QueryResult } from "../ui/states.tsx";
import { Status } from "../ui/status.tsx";
import { RelativeTime } from "../ui/time.tsx";
import type { RunRow } from "./run-window.ts";
import { type RunFilters, useRuns } from "./use-runs.ts";

const mobileMediaQuery = matchMedia("(max-width: 760px)");
function subscribeToBreakpoint(listener: () => void) {
  mobileMediaQuery.addEventListener("change", listener);
  return () => mobileMediaQuery.removeEventListener("change", listener);
}

export function RunList({ filters, empty }: { filters: RunFilters; empty: ReactNode }) {
  const { query, nextPageMutation, firstVisibleIndex } = useRuns(filters);
  const [lastVisibleIndex, setLastVisibleIndex] = useState(0);
  const rowHeight = useSyncExternalStore(subscribeToBreakpoint, () => (mobileMediaQuery.matches ? 60 : 40));
  const cursor = query.data?.cursor;
  const shouldFetchNextPage =
    lastVisibleIndex + 40 >= (query.data?.rows.length ?? 0) && !nextPageMutation.isPending && !nextPageMutation.isError;

  const fetchNextPage = nextPageMutation.mutate;
  useEffect(() => {
    if (cursor && shouldFetchNextPage) fetchNextPage(cursor);
  }, [cursor, shouldFetchNextPage, fetchNextPage]);

  return (
    <div className="run-list">
      <QueryResult query={query}>
        {({ rows }) =>
          rows.length === 0 ? (
            !cursor && empty
          ) : (
            <VirtualRows
              key={rowHeight}
              rows={rows}
              rowHeight={rowHeight}
              onRangeChange={(startIndex, endIndex) => {
                firstVisibleIndex.current = startIndex;
                setLastVisibleIndex(endIndex);
              }}
            />
          )
        }
      </QueryResult>
      <ErrorAlert error={nextPageMutation.error} onRetry={nextPageMutation.reset} />
      {cursor && !nextPageMutation.isError && <LoadingSkeleton rows={2} />}
    </div>
  );
}

function focusRow(list: HTMLElement | null, index: number) {
  const link = list?.querySelector<HTMLElement>(`[data-row="${index}"]`);
  link?.focus({ preventScroll: true });
  return link;
}

function VirtualRows({
  rows,
  rowHeight,
  onRangeChange,
}: {
  rows: RunRow[];
  rowHeight: number;
  onRangeChange(startIndex: number, endIndex: number): void;
}) {
  const names = useDisplayNames();
  const listRef = useRef<HTMLUListElement>(null);
  const [offset, setOffset] = useState(0);
  useLayoutEffect(() => setOffset(Math.round((listRef.current?.getBoundingClientRect().top ?? 0) + scrollY)));
  const [restoredPosition] = useState(() => {
    const savedPosition = getSavedScrollPosition();
    return savedPosition && rows[savedPosition.index]?.id === savedPosition.id ? savedPosition : undefined;
  });
  const virtualizer = useWindowVirtualizer({
    // With the initial offset and size set, the first render and poll cover the previously visible rows.
    initialOffset: () => restoredPosition?.scrollY ?? scrollY,
    initialRect: { width: innerWidth, height: innerHeight },
    count: rows.length,
    estimateSize: () => rowHeight,
    scrollMargin: offset,
    overscan: 8,
    useFlushSync: false,
  });
  const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
  const items = virtualizer.getVirtualItems();
  useEffect(() => onRangeChange(startIndex, endIndex));

  useEffect(() => void (restoredPosition && focusRow(listRef.current, restoredPosition.index)), [restoredPosition]);

  useKeyDown((event) => {
    if (isInputEvent(event) || event.metaKey || event.ctrlKey) return;
    const focusedRow = document.activeElement?.closest<HTMLElement>("[data-row]");
    const matchesKey = (letter: string, arrow: string) => event.key === letter || (focusedRow && event.key === arrow);
    const indexDelta = matchesKey("j", "ArrowDown") ? 1 : matchesKey("k", "ArrowUp") ? -1 : 0;
    if (indexDelta === 0) return;
    event.preventDefault();
    const index = focusedRow ? Number(focusedRow.dataset.row) + indexDelta : startIndex;
    focusRow(listRef.current, index)?.scrollIntoView({ block: "nearest" });
  });

  return (
    <>
      <div className="run-row heading" aria-hidden>
        <span>Status</span>
        <span>Prompt</span>
        <span>Agent</span>
        <span className="wide-only">Key</span>
        <span className="number wide-only">Tokens</span>
        <span className="number">Cost</span>
        <span className="number wide-only">Duration</span>
        <span className="number">Created</span>
      </div>
      <ul ref={listRef} className="virtual-list" aria-label="Runs" style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const run = rows[index] as RunRow;
          return (
            <li key={run.id} style={{ top: start - offset, height: rowHeight }}>
              <Link
                href={`/runs/${run.id}`}
                state={createReferrerState()}
                onClick={() => saveScrollPosition({ id: run.id, index, scrollY })}
                className="run-row"
                data-row={index}
              >
                <Status status={run.status} />
                <span className="run-prompt">
                  <span className="truncate">{run.prompt}</span>
                  {run.hasUnknownWrite && <span className="badge warning">Unknown write</span>}
                  {run.dryRun && <span className="badge">Dry run</span>}
                </span>
                <span className="truncate muted">{names.agent(run.agent)}</span>
                <span className="truncate muted wide-only">{names.key(run.key)}</span>
                <span className="number muted wide-only">{run.tokens > 0 ? formatCompact(run.tokens) : "–"}</span>
                <span className="number muted">
                  {run.cost.source === "estimated" && "~"}
                  {run.cost.usd === 0 && run.tokens === 0 ? "–" : formatUsd(run.cost.usd)}
                </span>
                <span className="number muted wide-only">
                  {run.durationMs === null ? "–" : formatDuration(run.durationMs)}
                </span>
                <span className="number muted">
                  <RelativeTime time={run.createdAt} />
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </>
  );
}
