/** Returns `index`, or `index - 1` if a cut at `index` would split a surrogate pair. */
export function alignToCodePoint(text: string, index: number): number {
  return index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/** Keeps at most `maxLength` characters of `text`, and appends an ellipsis if any were removed. */
export function truncateEnd(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, alignToCodePoint(text, maxLength))}…`;
}

/** Formats untrusted text as one truncated line, without control characters or lone surrogates. */
export function toSingleLine(text: string, maxLength = Number.POSITIVE_INFINITY): string {
  return truncateEnd(text.replace(/[\s\p{Cc}\p{Surrogate}]+/gu, " ").trim(), maxLength);
}

/** Control, line separator and bidirectional override characters, except tab, LF and CRLF. */
const CONTROL_CHARACTERS = /(?![\t\n]|\r\n)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Uses JSON's `\uXXXX` syntax, so that escaped JSON text parses to the same value. */
export const toUnicodeEscape = (text: string): string =>
  text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Escapes the characters that a terminal would interpret. Line breaks and tabs are kept. */
export const escapeControlCharacters = (text: string): string => text.replace(CONTROL_CHARACTERS, toUnicodeEscape);
