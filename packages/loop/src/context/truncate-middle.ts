import { alignToCodePoint } from "@errand/protocol";

/** Keeps `chars` characters, mostly the head. The tail is kept too, as that is where cursors and errors are. */
export function truncateMiddle(
  text: string,
  chars: number,
  formatMarker: (from: number, count: number) => string,
): string {
  if (text.length <= chars) return text;
  const tailChars = Math.floor(chars / 8);
  const from = alignToCodePoint(text, chars - tailChars);
  const to = alignToCodePoint(text, text.length - tailChars);
  return [text.slice(0, from), formatMarker(from, to - from), text.slice(to)].filter(Boolean).join("\n");
}
