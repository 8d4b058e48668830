import { type AppendResult, foldProgress, type HashedToolList, type Journal, type RunEvent } from "@errand/protocol";

/** Wraps a claim's journal for a test that acts as the loop, and supplies the fold that each append needs. */
export function createFoldingJournal(claim: { events: readonly RunEvent[]; journal: Journal }) {
  const storedEvents = [...claim.events];
  return {
    async append(events: RunEvent[], toolLists?: HashedToolList[]): Promise<AppendResult> {
      const progress = foldProgress([...storedEvents, ...events]);
      const result = await claim.journal.append(events, { progress, toolLists });
      if (result !== "superseded") storedEvents.push(...(result === "stored" ? events : events.slice(0, -1)));
      return result;
    },
  };
}
