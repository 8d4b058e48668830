import type { Tool } from "@errand/protocol";
import type { Call, RunState } from "../state/run-state.ts";
import type { ToolRegistry } from "./tool-registry.ts";

export type RepeatKind =
  /** The previous write to the server is this same one, and is earlier in this reply. */
  | "in_reply"
  /** The previous write to the server was this same one, and it succeeded. */
  | "consecutive"
  /** The same write came earlier, and the server's state has changed since, so the repeat may be intended. */
  | "after_changes";

/** Undefined if the write `call` repeats no earlier one, or if `tool` may be repeated. */
export function classifyRepeat(
  state: RunState,
  registry: ToolRegistry,
  call: Call,
  tool: Tool,
): RepeatKind | undefined {
  if (tool.repeatable ?? tool.idempotent) return undefined;
  const hasSucceeded = state.succeededSignatures.has(call.signature);
  if (!hasSucceeded && !call.isDuplicate) return undefined;

  // The earlier writes of this reply will have been sent by the time that this one is.
  for (let earlier = call.previous; earlier; earlier = earlier.previous) {
    const earlierTool = registry.byName.get(earlier.name)?.tool;
    if (earlier.answer || earlierTool?.kind !== "write" || earlierTool.server !== tool.server) continue;
    return earlier.signature === call.signature ? "in_reply" : "after_changes";
  }
  if (!hasSucceeded) return undefined;
  return state.lastWriteByServer.get(tool.server) === call.signature ? "consecutive" : "after_changes";
}
