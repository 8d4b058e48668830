import type { RunStatus } from "@errand/protocol";
import type { Db } from "../db.ts";

/** `changed` is published on every append. `rested` omits the appends of a run that is still running. */
export type RunChannel = "changed" | "rested";

/**
 * Calls `listener` with the run's status for each message, and with null when the run must be read again because the
 * gateway paused or messages may have been missed. Read the run after this resolves.
 */
export async function watchRun(
  db: Db,
  id: string,
  channel: RunChannel,
  listener: (status: RunStatus | null) => void,
): Promise<() => void> {
  const unsubscribePause = await db.channels.listen("paused", () => listener(null));
  try {
    const unsubscribeRun = await db.channels.listen(`${channel}:${id}`, (status) =>
      listener(status as RunStatus | null),
    );
    return () => {
      unsubscribeRun();
      unsubscribePause();
    };
  } catch (error) {
    unsubscribePause();
    throw error;
  }
}
