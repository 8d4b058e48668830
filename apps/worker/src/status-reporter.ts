import type { Connection, ToolListing, ToolProvider } from "@errand/protocol";
import type { AccountStore } from "@errand/store";

/** Wraps a tool provider so that each tool listing updates the connections' recorded statuses. */
export type StatusReporter = (toolProvider: ToolProvider, connections: readonly Connection[]) => ToolProvider;

const DEDUPLICATION_WINDOW_MS = 30_000;

export function createStatusReporter(accounts: AccountStore): StatusReporter {
  const lastReports = new WeakMap<Connection, { error: string | null; at: number }>();

  function reportStatus(connection: Connection, outage?: ToolListing["unavailable"][number]): void {
    const error = outage?.message ?? null;
    const lastReport = lastReports.get(connection);
    if (lastReport?.error === error && Date.now() - lastReport.at < DEDUPLICATION_WINDOW_MS) return;
    lastReports.set(connection, { error, at: Date.now() });
    const status = outage ? (outage.needsSignIn ? "needs_sign_in" : "unreachable") : "connected";
    // The status is informational, so a failure to store it must not affect the run.
    accounts.recordStatus(connection, { status, error }).catch(() => lastReports.delete(connection));
  }

  return (toolProvider, connections) => ({
    ...toolProvider,
    async listTools(signal) {
      const listing = await toolProvider.listTools(signal);
      for (const connection of signal.aborted ? [] : connections) {
        if (connection.blockedReason) continue;
        reportStatus(
          connection,
          listing.unavailable.find(({ server }) => server === connection.name),
        );
      }
      return listing;
    },
  });
}
