import fc from "fast-check";
import { formatDuration, formatUsd } from "../src/text/format.ts";
import { countHiddenCharacters, escapeHiddenCharacters, formatLabel } from "../src/text/hidden-characters.ts";
import { indentJson, splitBlocks } from "../src/text/layout.ts";

const anyText = fc.string({ unit: "binary", maxLength: 60 });

test.each([
  ["a direction override", "\u202e", "\\u202e"],
  ["a zero-width joiner", "\u200d", "\\u200d"],
  ["a soft hyphen", "\u00ad", "\\u00ad"],
  ["a no-break space", "\u00a0", "\\u00a0"],
  ["a line separator", "\u2028", "\\u2028"],
  ["a Hangul filler", "\u3164", "\\u3164"],
  ["a blank Braille cell", "\u2800", "\\u2800"],
  ["a variation selector", "\u{e0100}", "\\udb40\\udd00"],
  ["a tag letter", "\u{e0041}", "\\udb40\\udc41"],
])("%s is escaped", (_, character, escaped) => {
  expect(escapeHiddenCharacters(`a${character}b`)).toBe(`a${escaped}b`);
  expect(countHiddenCharacters(character.repeat(3))).toBe(3);
});

test("ordinary text in any script is unchanged, and combining marks after the third count as hidden", () => {
  const text = "Grüße, 世界, שלום, नमस्ते, Tiếng Việt 😀\n";
  expect(escapeHiddenCharacters(text.normalize("NFD"))).toBe(text.normalize("NFD"));
  expect(countHiddenCharacters(`e${"\u0301".repeat(10)}`)).toBe(7);
});

test("escaped JSON parses to the same value", () => {
  fc.assert(
    fc.property(anyText, (text) => JSON.parse(escapeHiddenCharacters(JSON.stringify(text))) === text),
    { seed: 1 },
  );
});

test("a label is truncated to one line, with direction overrides escaped", () => {
  expect(formatLabel("one\n\ttwo\u202e three", 9)).toBe("one two\\u202e…");
});

test("indenting JSON changes only whitespace", () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue({ stringUnit: "binary", maxDepth: 4 })), (value) => {
      expect(indentJson(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
    }),
    { seed: 1 },
  );
  expect(indentJson('{"id":12345678901234567890,"id":1.0}')).toBe('{\n  "id": 12345678901234567890,\n  "id": 1.0\n}');
  expect(indentJson("[not JSON]")).toBeNull();
});

test("the size of indented JSON is linear in the input size for deep nesting", () => {
  const nestedJson = "[".repeat(5000) + "]".repeat(5000);
  expect(indentJson(nestedJson).length).toBeLessThan(nestedJson.length * 60);
});

test("blocks respect maxLength, split no surrogate pair and concatenate to the input", () => {
  fc.assert(
    fc.property(fc.array(anyText), (lines) => {
      const text = lines.join("\n");
      const blocks = splitBlocks(text, 7);
      expect(blocks.join("")).toBe(text);
      expect(blocks.filter((block) => block.length > 7 || !block.isWellFormed())).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("a fractional-cent cost is not rounded to zero, and a null cost is Unknown", () => {
  expect([0, 0.0000061, 0.0123, 0.25, 0.5001, 1234.567, null].map(formatUsd)).toEqual([
    "$0.00",
    "$0.0000061",
    "$0.0123",
    "$0.25",
    "$0.50",
    "$1,234.57",
    "Unknown",
  ]);
});

test("a duration rolls over to the next unit", () => {
  expect([12.4, 999.7, 59_990, 3_599_900].map(formatDuration)).toEqual(["12 ms", "1.0 s", "1m 0s", "1h 0m"]);
});
