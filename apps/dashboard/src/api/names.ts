import { ADMIN_KEY_ID } from "@errand/protocol";
import { useMemo } from "react";
import { hasAnyScope, useMe } from "../session/me.ts";
import { useAllPages } from "./hooks.ts";

const MAX_PAGE_INPUT = { query: { limit: 100 } };
const STALE_TIME_MS = 30_000;

export const useAgents = () => useAllPages("listAgents", MAX_PAGE_INPUT, { staleTime: STALE_TIME_MS });

/** Lists the API keys. The query is disabled without the `admin` scope. */
export const useKeys = () =>
  useAllPages("listKeys", MAX_PAGE_INPUT, { staleTime: STALE_TIME_MS, enabled: hasAnyScope(useMe(), "admin") });

/** Resolves agent and key ids to display names. Falls back to the id if the session cannot read the name. */
export function useDisplayNames() {
  const me = useMe();
  const agents = useAgents().data;
  const keys = useKeys().data;
  return useMemo(() => {
    const agentNames = new Map(agents?.map(({ id, name }) => [id, name]));
    const keyNames = new Map(
      [{ id: ADMIN_KEY_ID, name: "Admin" }, ...(keys ?? []), me].map(({ id, name }) => [id, name]),
    );
    return { agent: (id: string) => agentNames.get(id) ?? id, key: (id: string) => keyNames.get(id) ?? id };
  }, [agents, keys, me]);
}
