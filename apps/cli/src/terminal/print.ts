import { styleText } from "node:util";
import { escapeControlCharacters, toUnicodeEscape, truncateEnd } from "@errand/protocol";

const INVISIBLE_CHARACTERS = /\p{Default_Ignorable_Code_Point}/gu;

/** Serializes `value` with invisible characters escaped, for the arguments in an approval prompt. */
export const formatVisibleJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(INVISIBLE_CHARACTERS, toUnicodeEscape);

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
export type Segment = string | { style: Style; text: string };

export const applyStyle = (style: Style, text: string): Segment => ({ style, text });

/** All terminal output passes through here, so the only escape sequences written are Errand's own styles. */
export function writeSegments(stream: NodeJS.WriteStream, segments: Segment[]): void {
  const useColors = stream.isTTY && stream.hasColors();
  const renderSegment = (segment: Segment) => {
    if (typeof segment === "string") return escapeControlCharacters(segment);
    return useColors
      ? styleText(segment.style, escapeControlCharacters(segment.text), { validateStream: false })
      : escapeControlCharacters(segment.text);
  };
  stream.write(segments.map(renderSegment).join(""));
}

export type Printer = (...segments: Segment[]) => void;

/** Prints one line of a command's result to stdout. */
export const print: Printer = (...segments) => writeSegments(process.stdout, [...segments, "\n"]);

/** Prints one line of progress or diagnostics to stderr. */
export const printToStderr: Printer = (...segments) => writeSegments(process.stderr, [...segments, "\n"]);

export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2));

/**
 * Collapses whitespace in untrusted `text` and truncates it to `maxLength`. Unlike `toSingleLine`, it keeps control
 * characters, which `writeSegments` prints as escapes.
 */
export function formatSingleLine(text: string, maxLength = Number.POSITIVE_INFINITY): string {
  return truncateEnd(text.replace(/\s+/g, " ").trim(), maxLength);
}
