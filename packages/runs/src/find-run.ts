import type { Run } from "@errand/protocol";
import type { Caller } from "@errand/store";
import { canViewRun } from "./authorize.ts";
import { limitRunRead } from "./bulk-reads.ts";
import type { RunContext } from "./context.ts";
import { createRunNotFoundError } from "./problem-error.ts";

/** Throws the same `not_found` error for a run that `caller` cannot view as for one that does not exist. */
export async function findRun(
  context: RunContext,
  caller: Caller,
  runId: string,
  options?: { isInternal: boolean },
): Promise<Run> {
  const run = await limitRunRead(caller.id, () => context.store.readRun(runId, options));
  if (run && (await canViewRun(context, caller, run))) return run;
  throw createRunNotFoundError(runId);
}
