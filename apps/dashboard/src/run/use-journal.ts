import type { JournalEntry } from "@errand/protocol";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { callApi, getHttpStatus } from "../api/call-api.ts";

/** Polls for journal entries after the last cached `seq`. `data` is null if the journal has expired. */
export function useJournal(id: string, intervalMs: number) {
  const client = useQueryClient();
  const queryKey = ["journal", id];
  return useQuery({
    queryKey,
    async queryFn({ signal }): Promise<JournalEntry[] | null> {
      let entries = client.getQueryData<JournalEntry[]>(queryKey) ?? [];
      try {
        for (let hasMore = true; hasMore;) {
          const query = { cursor: entries.at(-1)?.seq.toString() };
          const page = await callApi("listEvents", { params: { id }, query, signal });
          if (page.data.length > 0) entries = entries.concat(page.data);
          hasMore = page.next_cursor !== null && page.data.length > 0;
        }
      } catch (error) {
        if (getHttpStatus(error) === 410) return null;
        throw error;
      }
      return entries;
    },
    refetchInterval: ({ state: { data } }) =>
      data === null || data?.at(-1)?.type === "run.ended" ? false : intervalMs,
    structuralSharing: false,
    gcTime: 30_000,
  });
}
