import { SecretIndex } from "./secret-index.ts";

/** `end` is exclusive. */
export interface TextRange {
  start: number;
  end: number;
}

type FindRanges = (text: string) => TextRange[];

const REDACTED = "[redacted]";
const MIN_SECRET_LENGTH = 6;
/** JSON inside a JSON string is escaped once for each level. */
const MAX_ESCAPE_DEPTH = 4;
const JSON_ESCAPE_PATTERN = /\\(?:u[\dA-Fa-f]{4}|["\\/bfnrt])/g;
/** Matches an escape that SecretIndex does not look for: `\u002B`, `\/`, or any at the third level. */
const UNINDEXED_ESCAPE_PATTERN = /\\(?:u[\dA-Fa-f]{4}|\/|\\{3})/;
const CONTROL_CHARACTERS: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

/** A shorter value is a placeholder or a flag. It also occurs in ordinary text, which redaction would corrupt. */
export const isRedactable = (secret: string): boolean => secret.length >= MIN_SECRET_LENGTH;

/**
 * Returns a function that replaces each of `secrets` in a text, whether verbatim, JSON-escaped or URL-encoded. Redact
 * before truncating, or a secret that spans the truncation point stays partly visible.
 */
export function createRedactor(secrets: readonly string[]): (text: string) => string {
  const index = new SecretIndex();
  for (const secret of secrets) index.add(secret);
  return (text) => redactRanges(text, (candidateText) => index.findMatches(candidateText));
}

/** Replaces the ranges that `findRanges` finds in `text`, or in `text` with its JSON escapes decoded. */
export function redactRanges(text: string, findRanges: FindRanges): string {
  let redactedText = "";
  let copiedLength = 0;
  for (const { start, end } of findRangesThroughEscapes(text, findRanges, 0).sort((a, b) => a.start - b.start)) {
    // Overlapping ranges become one placeholder.
    if (start >= copiedLength) redactedText += text.slice(copiedLength, start) + REDACTED;
    copiedLength = Math.max(copiedLength, end);
  }
  return redactedText + text.slice(copiedLength);
}

function findRangesThroughEscapes(text: string, findRanges: FindRanges, depth: number): TextRange[] {
  const ranges = findRanges(text);
  if (depth === MAX_ESCAPE_DEPTH || !UNINDEXED_ESCAPE_PATTERN.test(text)) return ranges;
  const decodedRanges = findRangesThroughEscapes(
    text.replace(JSON_ESCAPE_PATTERN, decodeEscape),
    findRanges,
    depth + 1,
  );
  return decodedRanges.length === 0 ? ranges : ranges.concat(toEscapedRanges(text, decodedRanges));
}

function decodeEscape(sequence: string): string {
  const type = sequence.charAt(1);
  return type === "u"
    ? String.fromCharCode(Number.parseInt(sequence.slice(2), 16))
    : (CONTROL_CHARACTERS[type] ?? type);
}

/** Maps ranges of the decoded text to the corresponding ranges of `escapedText`. */
function toEscapedRanges(escapedText: string, decodedRanges: TextRange[]): TextRange[] {
  const escapes = escapedText.matchAll(JSON_ESCAPE_PATTERN);
  const escapedIndexes = new Map<number, number>();
  let nextEscape = escapes.next().value;
  let shift = 0;
  for (const index of decodedRanges.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b)) {
    for (; nextEscape && nextEscape.index < index + shift; nextEscape = escapes.next().value)
      shift += nextEscape[0].length - 1;
    escapedIndexes.set(index, index + shift);
  }
  const toEscapedIndex = (index: number) => escapedIndexes.get(index) as number;
  return decodedRanges.map(({ start, end }) => ({ start: toEscapedIndex(start), end: toEscapedIndex(end) }));
}
