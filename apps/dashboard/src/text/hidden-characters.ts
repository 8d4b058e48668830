import { toSingleLine, truncateEnd } from "@errand/protocol";

/**
 * Matches invisible, space-like and bidirectional control characters, and combining marks after the third, which can be
 * stacked to obscure an adjacent line.
 */
export const HIDDEN_CHARACTER_PATTERN =
  /((?:(?![\n ])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]|(?<=\p{M}{3})\p{M})+)/gu;

/**
 * Matches control, bidirectional, zero-width and tag characters. For prose, where emoji joiners and typographic spaces
 * are legitimate.
 */
export const CONTROL_CHARACTER_PATTERN =
  /((?:(?![\n\r\t])[\p{Cc}\p{Bidi_Control}\u200b\u2060\ufeff\u{e0000}-\u{e007f}])+)/gu;

/** Encodes each UTF-16 code unit as a JSON escape, so that escaped JSON parses to the same value. */
export const toUnicodeEscapes = (text: string): string =>
  text.replace(/[\s\S]/g, (codeUnit) => `\\u${codeUnit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const escapeHiddenCharacters = (text: string, pattern = HIDDEN_CHARACTER_PATTERN): string =>
  text.replace(pattern, toUnicodeEscapes);

export function countHiddenCharacters(text: string): number {
  let total = 0;
  for (const [match] of text.matchAll(HIDDEN_CHARACTER_PATTERN)) total += [...match].length;
  return total;
}

/** Formats the first `maxLength` characters of untrusted `text` as one line, with control characters escaped. */
export function formatLabel(text: string, maxLength = 200): string {
  // Truncate before escaping, so that no escape sequence is split.
  return toSingleLine(escapeHiddenCharacters(truncateEnd(text, maxLength), CONTROL_CHARACTER_PATTERN));
}
