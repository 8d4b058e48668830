import type { Query } from "@errand/client";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import { callApi } from "../api/call-api.ts";
import { POLL_INTERVAL_MS, usePollInterval } from "../api/polling.ts";
import { mergePage, type RunWindow } from "./run-window.ts";

export type RunFilters = Omit<Query<"listRuns">, "limit" | "cursor">;

const POLL_ROW_COUNT = 50;
const PAGE_ROW_COUNT = 100;

/** Polls the rows from `firstVisibleIndex` onwards. `nextPageMutation` fetches the next page of older runs. */
export function useRuns(filters: RunFilters) {
  const client = useQueryClient();
  const queryKey = ["runs", filters];
  const getCachedWindow = () => client.getQueryData<RunWindow>(queryKey);
  const firstVisibleIndex = useRef(0);

  const query = useQuery({
    queryKey,
    async queryFn({ signal }) {
      const cursor = getCachedWindow()?.rows[firstVisibleIndex.current - 1]?.id;
      const page = await callApi("listRuns", { query: { ...filters, limit: POLL_ROW_COUNT, cursor }, signal });
      return mergePage(getCachedWindow(), cursor, page);
    },
    refetchInterval: usePollInterval(POLL_INTERVAL_MS),
    structuralSharing: false,
  });

  const nextPageMutation = useMutation({
    async mutationFn(cursor: string) {
      const page = await callApi("listRuns", { query: { ...filters, limit: PAGE_ROW_COUNT, cursor } });
      client.setQueryData(queryKey, mergePage(getCachedWindow(), cursor, page));
    },
  });
  return { query, nextPageMutation, firstVisibleIndex };
}
