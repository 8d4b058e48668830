import { foldProgress, type Progress, type RunEvent } from "@errand/protocol";
import type { Write } from "../accounts/commit.ts";
import type { Db } from "../db.ts";
import { appendEvents } from "./append-events.ts";
import { type History, readHistory } from "./read-events.ts";

export type FoldedHistory = History & { progress: Progress };

/** `events` must already be applied to the history's `progress`. */
type Plan<Result> = { result: Result; events?: RunEvent[]; auditCommand?: Write };

/** Appends to a run that no worker holds. If the run changes between the read and the append, it is read again. */
export async function appendWithoutLease<Result>(
  db: Db,
  runId: string,
  createPlan: (run: FoldedHistory) => Plan<Result>,
): Promise<Result | "not_found"> {
  for (;;) {
    const history = await readHistory(db, runId);
    if (!history) return "not_found";
    const progress = foldProgress(history.events);
    const { result, events, auditCommand } = createPlan({ ...history, progress });
    if (!events) return result;
    const append = { spec: history.spec, events, sequence: history.events.length, progress, auditCommand };
    if ((await appendEvents(db, append)) === "stored") return result;
  }
}
