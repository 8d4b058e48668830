import type { RunEvent, RunSpec, RunStatus } from "@errand/protocol";
import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { decodeEvents, decodeSpec } from "./encoding.ts";
import { isRunId } from "./run-id.ts";

const runScript = defineScript<
  | [
      status: RunStatus,
      length: number,
      events: string[],
      spec: string | null,
      sessionWorkerId: string | null,
      shownResetAt: string | null,
    ]
  | null
>("read-events");

export interface EventPage {
  status: RunStatus;
  /** How many events the journal holds. An ended run has none once its journal has expired. */
  length: number;
  entries: ({ seq: number } & RunEvent)[];
}

/** Oldest first, from the event after `seq` number `after`. A `maxBytes` of 0 means no limit. */
export async function readEvents(
  db: Db,
  id: string,
  { after = 0, limit = 1000, maxBytes = 0 } = {},
): Promise<EventPage | null> {
  const stored = isRunId(id) ? await runScript(db, [id, after, after + limit - 1, maxBytes]) : null;
  if (!stored) return null;
  const [status, length, events] = stored;
  return {
    status,
    length,
    entries: decodeEvents(events).map((event, index) => ({ seq: after + index + 1, ...event })),
  };
}

export interface History {
  spec: RunSpec;
  status: RunStatus;
  events: RunEvent[];
  /** Whether a live worker holds its MCP sessions. */
  areSessionsHeld: boolean;
  /** The park time of the latest wait during which a read showed `session_reset`. */
  shownResetAt: string | null;
}

/** Reads a run's spec, status and journal atomically. Large tool outputs are empty. */
export async function readHistory(db: Db, id: string): Promise<History | null> {
  const stored = isRunId(id) ? await runScript(db, [id, 0, -1, 0, "spec"]) : null;
  return (
    stored && {
      status: stored[0],
      events: decodeEvents(stored[2]),
      spec: decodeSpec(stored[3] as string),
      areSessionsHeld: stored[4] !== null,
      shownResetAt: stored[5],
    }
  );
}
