import type { Route, Run } from "@errand/protocol";
import { findPauseWarning, type WaitOptions, waitForRun } from "@errand/runs";
import type { Caller } from "@errand/store";
import type { ApiContext, EndpointInput } from "../../endpoint.ts";
import { createDisconnectSignal } from "../../http/disconnect-signal.ts";

const PAUSED_RETRY_AFTER_S = 5;

export type WaitingRequest = { caller: Caller } & Pick<EndpointInput<Route>, "reauthorize" | "res">;

/** Waits for `run` while the client is connected, and sets the response headers that depend on how the wait ended. */
export async function waitWhileConnected(
  context: ApiContext,
  { caller, reauthorize, res }: WaitingRequest,
  run: Run,
  options: Omit<WaitOptions, "reauthorize" | "signal">,
) {
  const latestRun = options.timeoutS
    ? await waitForRun(context, caller, run, { ...options, reauthorize, signal: createDisconnectSignal(res) })
    : run;
  if (context.watchers.isClosed) res.setHeader("Connection", "close");
  if (findPauseWarning(latestRun)) res.setHeader("Retry-After", PAUSED_RETRY_AFTER_S);
  return latestRun;
}
