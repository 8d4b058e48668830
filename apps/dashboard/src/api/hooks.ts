import type { Input, Item, ListName, Output, RouteName } from "@errand/client";
import { type UseQueryOptions, useInfiniteQuery, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { callApi } from "./call-api.ts";

type QueryOptions<Data> = Omit<UseQueryOptions<Data>, "queryKey" | "queryFn">;

export function useApiQuery<Name extends RouteName>(
  name: Name,
  input: Input<Name>,
  options?: QueryOptions<Output<Name>>,
) {
  return useQuery({
    queryKey: [name, input],
    queryFn: ({ signal }) => callApi(name, { ...input, signal } as Input<Name>),
    ...options,
  });
}

async function fetchPage<Name extends ListName>(
  name: Name,
  input: Input<Name>,
  cursor: string | undefined,
  signal: AbortSignal,
) {
  const query = { ...(input.query as object), cursor };
  const page = await callApi(name, { ...input, query, signal } as Input<Name>);
  return page as { data: Item<Name>[]; next_cursor: string | null };
}

/** Fetches every page of list route `name`. For lists that are small enough to keep in memory. */
export function useAllPages<Name extends ListName>(
  name: Name,
  input: Input<Name>,
  options?: QueryOptions<Item<Name>[]>,
) {
  return useQuery({
    queryKey: [name, input, "all-pages"],
    async queryFn({ signal }) {
      const items: Item<Name>[] = [];
      let cursor: string | undefined;
      do {
        const page = await fetchPage(name, input, cursor, signal);
        items.push(...page.data);
        cursor = page.next_cursor ?? undefined;
      } while (cursor);
      return items;
    },
    ...options,
  });
}

/** Fetches the first page of list route `name`, and one more on each `fetchNextPage()`. */
export function usePaginatedQuery<Name extends ListName>(
  name: Name,
  input: Input<Name>,
  options?: { refetchInterval?: number; enabled?: boolean },
) {
  return useInfiniteQuery({
    queryKey: [name, input, "pages"],
    queryFn: ({ pageParam, signal }) => fetchPage(name, input, pageParam, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor ?? undefined,
    ...options,
  });
}

/** A mutation that, on success or failure, invalidates every query except those with `meta.expensive`. */
export function useApiMutation<Result, Argument = void>(
  mutationFn: (argument: Argument) => Promise<Result>,
  onSuccess?: (result: Result) => void,
) {
  const client = useQueryClient();
  return useMutation({
    mutationFn,
    onSuccess: (result) => onSuccess?.(result),
    onSettled: () => client.invalidateQueries({ predicate: (query) => !query.meta?.expensive }),
  });
}
