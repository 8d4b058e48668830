import type { ApiContext } from "../../endpoint.ts";

const OPEN_STATUSES = ["waiting", "queued", "running"] as const;
const PAGE_SIZE = 100;

/**
 * Cancels the open runs that match `filter` and whose agent `hasLostAccess`. Otherwise they would keep using the
 * agent's connections, and return the results to a key that no longer may.
 */
export async function cancelOpenRuns(
  store: ApiContext["store"],
  filter: { key: string; agent?: string },
  hasLostAccess: (agentId: string) => Promise<boolean> = async () => true,
): Promise<void> {
  const cancelledRunIds = new Set<string>();
  const lostAccessByAgent = new Map<string, Promise<boolean>>();
  let cancelledCount: number;
  // A run can move to a status that was already listed, so the scan repeats until it cancels nothing.
  do {
    cancelledCount = 0;
    for (const status of OPEN_STATUSES) {
      let cursor: string | undefined;
      do {
        const page = await store.listRuns({ ...filter, status, limit: PAGE_SIZE, cursor });
        const cancellations = page.data.map(async ({ id, agent }) => {
          if (cancelledRunIds.has(id) || !(await lostAccessByAgent.getOrInsertComputed(agent, hasLostAccess))) return;
          cancelledRunIds.add(id);
          cancelledCount += 1;
          await store.cancelRun(id);
        });
        await Promise.all(cancellations);
        cursor = page.next_cursor ?? undefined;
      } while (cursor);
    }
  } while (cancelledCount > 0);
}
