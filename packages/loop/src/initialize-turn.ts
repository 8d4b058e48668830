import { getTimestamp, type RunRequest } from "@errand/protocol";
import { type ActiveRun, createFailedEvent, recordWarning, type TerminalEvent } from "./active-run.ts";
import { buildSystemPrompt } from "./model/system-prompt.ts";
import { handleOutages } from "./tools/server-outages.ts";
import { getToolRegistry, type ToolRegistry } from "./tools/tool-registry.ts";

/** Lists the servers' tools for this turn. On a run's first turn, also records the system prompt. */
export async function initializeTurn(run: ActiveRun): Promise<TerminalEvent | undefined> {
  const { turn, state, abortController, writer } = run;
  const { request } = turn.spec;
  const { available, unavailable } = await turn.toolProvider.listTools(abortController.signal);
  if (abortController.getReason()) return;

  const listedServers = new Set([...available, ...unavailable].map(({ server }) => server));
  const removedServers = (request.servers ?? [])
    .filter((server) => !listedServers.has(server))
    .map((server) => ({ server, message: "The agent has no such server.", retryable: false }));
  const registry = await getToolRegistry(available, request, turn.spec.key);
  const terminalEvent = handleOutages(run, registry, [...unavailable, ...removedServers]);
  if (terminalEvent) return terminalEvent;

  for (const warning of registry.warnings) recordWarning(run, warning);
  if (state.transcript.messages.length === 0) {
    const failedEvent = validateRequestedTools(run, registry, request);
    if (failedEvent) return failedEvent;
    writer.record({
      type: "prompt.set",
      at: getTimestamp(),
      system: buildSystemPrompt(turn, registry, run.unavailableServers),
      tools: registry.eagerToolNames,
      deferred_tools: registry.deferred.length,
    });
  }
  run.registry = registry;
}

/** Validates `require_tools` and `tools`, so that an unsatisfiable request fails before the first model call. */
function validateRequestedTools(
  run: ActiveRun,
  registry: ToolRegistry,
  request: RunRequest,
): TerminalEvent | undefined {
  const formatUnknownToolsMessage = (field: string, names: string[]) =>
    `${field} names ${names.join(", ")}, which this run's servers do not have or have disabled. Write each as SERVER.TOOL.`;

  const required = request.require_tools ?? [];
  const missing = required.filter((name) => !registry.byLabel.has(name));
  if (missing.length > 0) return createFailedEvent("unknown_tool", formatUnknownToolsMessage("require_tools", missing));
  const excluded = required.filter((name) => registry.byLabel.get(name)?.excluded);
  if (excluded.length > 0) {
    const message = `require_tools names ${excluded.join(", ")}, which the request's tools or read_only excludes.`;
    return createFailedEvent("required_tool_missing", message);
  }

  const unknown = request.tools?.filter((name) => !registry.byLabel.has(name)) ?? [];
  if (unknown.length === 0) return;
  if (unknown.length === request.tools?.length)
    return createFailedEvent("unknown_tool", formatUnknownToolsMessage("tools", unknown));
  recordWarning(run, { code: "unknown_tool", message: formatUnknownToolsMessage("tools", unknown) });
}
