import { Inbox } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { useDisplayNames } from "../api/names.ts";
import { POLL_INTERVAL_MS } from "../api/polling.ts";
import { formatLabel } from "../text/hidden-characters.ts";
import { Page } from "../ui/page.tsx";
import { EmptyState, LoadMoreButton, QueryResult } from "../ui/states.tsx";
import { RelativeTime } from "../ui/time.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { type InboxItem, updateInbox, useWaitingRuns } from "./inbox.ts";

export function ApprovalsPage() {
  const names = useDisplayNames();
  const query = useWaitingRuns(POLL_INTERVAL_MS);
  const pages = query.isFetchedAfterMount ? query.data?.pages : undefined;
  const [inbox, setInbox] = useState<{ pages?: typeof pages; items?: InboxItem[] }>({});
  if (pages && pages !== inbox.pages) {
    const waitingRuns = pages.flatMap((page) => page.data);
    setInbox({ pages, items: updateInbox(inbox.items ?? [], waitingRuns, pages.at(-1)?.next_cursor ?? null) });
  }
  const clearButton = inbox.items?.some(({ pending }) => !pending) && (
    <button
      type="button"
      className="button"
      onClick={() => setInbox({ pages, items: inbox.items?.filter(({ pending }) => pending) })}
    >
      Clear decided
    </button>
  );
  return (
    <Page title="Approvals" width="narrow" actions={clearButton}>
      <QueryResult query={{ data: inbox.items, error: query.error, refetch: query.refetch }}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={Inbox} title="Nothing is waiting for you">
              When a run wants to use a tool that asks first, the exact call appears here.
            </EmptyState>
          ) : (
            items.map(({ id, run, approval, pending }) => (
              <ApprovalCard key={id} run={run} approval={approval} pending={pending}>
                <p className="approval-origin">
                  <Link href={`/runs/${run.id}`} className="truncate">
                    {formatLabel(run.request.prompt)}
                  </Link>
                  <span className="muted">
                    <bdi>{names.agent(run.agent)}</bdi> · <bdi>{names.key(run.key)}</bdi> ·{" "}
                    <RelativeTime time={run.created_at} />
                  </span>
                </p>
              </ApprovalCard>
            ))
          )
        }
      </QueryResult>
      <LoadMoreButton query={query} />
    </Page>
  );
}
