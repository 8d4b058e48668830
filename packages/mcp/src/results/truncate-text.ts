import { alignToCodePoint, formatLossMarker } from "@errand/protocol";

/** Above the length that the loop can compact, so the loop would drop the middle of such a text too. */
export const MAX_REDACTED_CHARS = 8_000_000;
/** Each exceeds what the loop stores of that end. */
const HEAD_CHARS = 1_250_000;
const TAIL_CHARS = 250_000;
/** Longer than any encoding of a secret. */
const MARGIN_CHARS = 250_000;

/**
 * Redacts both ends of `text` and drops its middle unread. A secret that spans a cut is not recognized, so
 * `MARGIN_CHARS` next to each cut are dropped after redaction, which may have shortened the rest.
 */
export function truncateAndRedact(text: string, redact: (text: string) => string) {
  const head = text.slice(0, HEAD_CHARS + MARGIN_CHARS);
  const tail = text.slice(-(TAIL_CHARS + MARGIN_CHARS));
  const [redactedHead, redactedTail] = [redact(head), redact(tail)];
  const headEnd = alignToCodePoint(redactedHead, Math.max(0, redactedHead.length - MARGIN_CHARS));
  const tailStart = alignToCodePoint(redactedTail, Math.min(redactedTail.length, MARGIN_CHARS));
  const droppedCount = text.length - head.length - tail.length + (redactedHead.length - headEnd) + tailStart;
  return {
    // `join` copies, whereas a slice would retain all of `text`.
    text: [redactedHead.slice(0, headEnd), formatLossMarker(droppedCount), redactedTail.slice(tailStart)].join("\n"),
    hasRedaction: redactedHead !== head || redactedTail !== tail,
  };
}
