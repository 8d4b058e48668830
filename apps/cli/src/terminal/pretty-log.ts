import type { DestinationStream } from "pino";
import { prettyFactory } from "pino-pretty";
import { applyStyle, writeSegments } from "./print.ts";

const WARN_LEVEL = 40;

/** Only an entry starts at column 0, and colors are applied after escaping, so logged text cannot imitate an entry. */
export function createPrettyLogStream(stream: NodeJS.WriteStream): DestinationStream {
  const formatEntry = prettyFactory({ colorize: false, singleLine: true, ignore: "pid,hostname" });
  return {
    write(line) {
      const entry = JSON.parse(line);
      if (typeof entry.msg === "string") entry.msg = entry.msg.replaceAll("\n", "\\n");
      // An error's stack, which contains its message, still takes several lines.
      const text = `${formatEntry(entry).trimEnd().replaceAll("\n", "\n  | ")}\n`;
      writeSegments(stream, [
        entry.level < WARN_LEVEL ? text : applyStyle(entry.level === WARN_LEVEL ? "yellow" : "red", text),
      ]);
    },
  };
}
