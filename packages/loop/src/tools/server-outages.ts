import { canRetry, getRetryDelayMs, RETRY_POLICIES, type ToolListing } from "@errand/protocol";
import {
  type ActiveRun,
  createFailedEvent,
  createParkedEvent,
  recordWarning,
  type TerminalEvent,
} from "../active-run.ts";
import type { ToolRegistry } from "./tool-registry.ts";

export type Outage = ToolListing["unavailable"][number];

/**
 * The run continues with a warning if it requires none of the unavailable servers and another is available. Otherwise
 * it is retried and then fails, because a model without its tools would still produce an answer.
 */
export function handleOutages(
  run: ActiveRun,
  registry: ToolRegistry,
  outages: readonly Outage[],
): TerminalEvent | undefined {
  if (outages.length === 0) return;
  for (const { server } of outages) run.unavailableServers.add(server);
  const areAllUnavailable = registry.servers.every((server) => run.unavailableServers.has(server));
  const requiredOutages = outages.filter(({ server }) => isServerRequired(run, server));
  const blockingOutages = requiredOutages.length > 0 || !areAllUnavailable ? requiredOutages : outages;
  const message = blockingOutages.map(formatOutage).join(" ");

  const mayRecover =
    requiredOutages.length > 0 ? requiredOutages.every(isRetryable) : blockingOutages.some(isRetryable);
  const { serverRetryCount } = run.state;
  if (mayRecover && canRetry(RETRY_POLICIES.serverOutage, serverRetryCount)) {
    const delay_ms = getRetryDelayMs(RETRY_POLICIES.serverOutage, serverRetryCount);
    return createParkedEvent("retry", { message, delay_ms });
  }

  for (const outage of outages) recordWarning(run, { code: "server_unavailable", message: formatOutage(outage) });
  if (blockingOutages.length > 0) return createFailedEvent("server_unavailable", message);
}

const formatOutage = ({ server, message }: Outage) => `The server ${server} is unavailable: ${message}`;
const isRetryable = ({ retryable }: Outage) => retryable;

function isServerRequired({ turn, state }: ActiveRun, server: string): boolean {
  const { servers = [], tools = [], require_tools = [] } = turn.spec.request;
  const approved = [...state.step.values()].filter((call) => !call.answer && call.decision?.decision === "approve");
  return (
    servers.includes(server) ||
    [...tools, ...require_tools].some((label) => label.startsWith(`${server}.`)) ||
    approved.some((call) => call.approval?.server === server)
  );
}
