import type { Approval, Run } from "@errand/protocol";
import { usePaginatedQuery } from "../api/hooks.ts";
import { usePollInterval } from "../api/polling.ts";

export const useWaitingRuns = (intervalMs: number) =>
  usePaginatedQuery(
    "listRuns",
    { query: { status: "waiting", limit: 50 } },
    { refetchInterval: usePollInterval(intervalMs) },
  );

export interface InboxItem {
  id: string;
  run: Run;
  approval: Approval;
  pending: boolean;
}

/**
 * Merges the approvals of `waitingRuns` into `previousItems`. Existing items keep their index, even once decided, and
 * new items are appended, so a poll cannot move a different Approve button under the pointer. Items of runs older than
 * `nextCursor` were not fetched and are left unchanged.
 */
export function updateInbox(previousItems: InboxItem[], waitingRuns: Run[], nextCursor: string | null): InboxItem[] {
  const pendingItems = new Map(
    waitingRuns.toReversed().flatMap((run) =>
      run.approvals.map((approval): [string, InboxItem] => {
        const id = `${run.id}/${approval.id}`;
        return [id, { id, run, approval, pending: true }];
      }),
    ),
  );
  const retainedItems = previousItems.map((item) =>
    item.run.id < (nextCursor ?? "") ? item : (pendingItems.get(item.id) ?? { ...item, pending: false }),
  );
  for (const { id } of previousItems) pendingItems.delete(id);
  return [...retainedItems, ...pendingItems.values()];
}
