import type { McpPool } from "@errand/mcp";
import type { Fetch } from "@errand/net";
import type { Config, Model } from "@errand/protocol";
import type { AccountStore, Store } from "@errand/store";
import type { Logger } from "pino";
import type { ActiveTurns } from "./active-turns.ts";
import type { StatusReporter } from "./status-reporter.ts";
import type { Metrics } from "./telemetry/metrics.ts";
import type { Observer } from "./telemetry/observer.ts";

/** What a worker's processors share. */
export interface Services {
  workerId: string;
  config: Config;
  store: Store;
  accounts: AccountStore;
  log: Logger;
  model: Model;
  pool: McpPool;
  guardedFetch: Fetch;
  turns: ActiveTurns;
  metrics: Metrics;
  reportStatuses: StatusReporter;
  observers: readonly Observer[];
}
