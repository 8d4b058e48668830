import type { PublicEvent } from "@errand/protocol";
import { applyStyle, type Printer } from "./print.ts";

/** Prints untrusted `text` in full, with a prefix on each line so that none can be mistaken for a step. */
export function printQuoted(text: string, printLine: Printer): void {
  for (const line of text.split(/\r?\n/)) printLine(applyStyle("dim", "    | "), line);
}

/** Returns the full model input or output of `event`, which its one-line summary omits. */
export function getEventText(event: PublicEvent): string | undefined {
  switch (event.type) {
    case "prompt.set":
      return `${event.system}\n\nTools offered: ${event.tools.join(", ")}`;
    case "model.replied": {
      const calls = (event.message.tool_calls ?? []).map((call) => `${call.function.name} ${call.function.arguments}`);
      return [event.message.content, ...calls].filter(Boolean).join("\n");
    }
    case "model.nudged":
      return event.text;
    case "reply.repaired":
      return event.detail;
    case "tool.ended":
    case "tool.withheld":
    case "call.answered":
      return event.result;
  }
}
