import type { Config } from "@errand/protocol";
import type { AccountStore, Store } from "@errand/store";
import type { Logger } from "pino";

/** The dependencies of the run operations. The API and the worker both have them. */
export interface RunContext {
  config: Config;
  store: Store;
  accounts: AccountStore;
  log: Logger;
}
