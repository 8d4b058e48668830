import { type EventOf, type ToolOutput, UNKNOWN_WRITE_RESULT } from "@errand/protocol";
import { compactJson } from "../json/compact-json.ts";

type StoredResult = Pick<EventOf<"tool.ended">, "status" | "output" | "compact_json">;

/** The full text of a tool result for the model. A request may include only part of it. */
export function renderToolResult(result: StoredResult, renderToolOutput: (output: ToolOutput) => string): string {
  const text = renderToolOutput(result.output);
  if (result.status === "unknown" && !text.includes(UNKNOWN_WRITE_RESULT)) return `${text}\n${UNKNOWN_WRITE_RESULT}`;
  return result.compact_json ? compactJson(text) : text;
}

/** The number of characters that `output` takes in the journal, excluding JSON syntax. */
export function getOutputLength({ parts }: ToolOutput): number {
  let length = 0;
  for (const part of parts) for (const value of Object.values(part)) length += value?.length ?? 0;
  return length;
}
