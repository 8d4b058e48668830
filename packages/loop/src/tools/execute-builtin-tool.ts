import { type EventOf, getTimestamp, truncateEnd } from "@errand/protocol";
import type { ActiveRun } from "../active-run.ts";
import { getMaxResultChars } from "../context/fit-context.ts";
import { type ReadResultArguments, readResult } from "../context/read-result.ts";
import type { Call } from "../state/run-state.ts";
import { findTools } from "./find-tools.ts";
import type { ToolRegistry } from "./tool-registry.ts";

const MAX_LISTED_CHARS = 4000;

/** Lists the deferred tools, because a model whose keywords match nothing assumes that the tool does not exist. */
function formatNoMatchMessage({ deferred }: ToolRegistry): string {
  const names = truncateEnd(deferred.map(({ tool }) => tool.name).join(" "), MAX_LISTED_CHARS);
  return `No further tool matches. Use one that you have, try other words, or name one of: ${names}`;
}

/**
 * Executes `find_tools` or `read_result`, whose arguments `repairReply` validated. `getNextAction` handles `decline`.
 */
export async function executeBuiltinTool(
  { turn, state }: ActiveRun,
  registry: ToolRegistry,
  call: Call,
): Promise<EventOf<"call.answered">> {
  const answer = { type: "call.answered", at: getTimestamp(), call: call.key, name: call.name } as const;
  if (call.name === "find_tools") {
    const names = await findTools(registry, String(call.arguments.query), turn.spec.key);
    const result = names.length > 0 ? `Now available: ${names.join(", ")}` : formatNoMatchMessage(registry);
    return { ...answer, status: "ok", result, added_tools: names };
  }
  const { contextTokens } = await turn.model.getInfo(state.fallback.models[0] ?? turn.spec.model);
  const chars = getMaxResultChars(contextTokens, state.step.size);
  return { ...answer, ...readResult(state.transcript, call.arguments as ReadResultArguments, chars) };
}
