import type { Run } from "@errand/protocol";
import { type Caller, isAdmin, isRunId, type RunQuery } from "@errand/store";
import { limitBulkRead } from "./bulk-reads.ts";
import type { RunContext } from "./context.ts";
import { createFieldError } from "./problem-error.ts";

type RunPage = { data: Run[]; next_cursor: string | null };

/** Lists the caller's own runs and all runs of the agents in which it is a `full` or `edit` member, newest first. */
export async function listRuns({ store, accounts }: RunContext, caller: Caller, query: RunQuery): Promise<RunPage> {
  if (query.cursor && !isRunId(query.cursor)) throw createFieldError("cursor", "is not the next_cursor of a page");
  if (isAdmin(caller) || query.key === caller.id) return limitBulkRead(caller.id, () => store.listRuns(query));
  const managedAgentIds = await accounts.listManagedAgents(caller);
  const alternatives = [
    ...managedAgentIds.filter((agent) => agent === (query.agent ?? agent)).map((agent) => ({ agent })),
    ...(query.key === undefined ? [{ key: caller.id }] : []),
  ];
  return limitBulkRead(caller.id, () => store.listRuns(query, alternatives));
}
