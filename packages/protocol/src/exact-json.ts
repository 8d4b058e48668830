/** Every number of up to 15 digits survives a round trip through a double. */
const MIN_LONG_NUMBER_LENGTH = 16;
const LONG_NUMBER_PATTERN = /(?:^|[:,[\s])-?[\d.]{16}/;
/** Unrolled, so that V8 can skip ahead: it scans ten times faster than `LONG_NUMBER_PATTERN`. */
const DIGIT_RUN_PATTERN = new RegExp("[\\d.]".repeat(MIN_LONG_NUMBER_LENGTH));

/** False if `JSON.parse` is certain to keep every digit of `json`. */
export const mayHaveLongNumber = (json: string): boolean =>
  DIGIT_RUN_PATTERN.test(json) && LONG_NUMBER_PATTERN.test(json);

/**
 * Like `JSON.parse`, but a number that would lose digits becomes `mapLongNumber(source, key)`. The default is a raw JSON
 * value, which `JSON.stringify` serializes with every digit.
 */
export function parseExactJson(
  json: string,
  mapLongNumber: (source: string, key: string) => unknown = (source) => JSON.rawJSON(source),
): unknown {
  if (!mayHaveLongNumber(json)) return JSON.parse(json);
  return JSON.parse(json, (key, value, { source = "" }: { source?: string } = {}) =>
    typeof value === "number" && source.length >= MIN_LONG_NUMBER_LENGTH && String(value) !== source
      ? mapLongNumber(source, key)
      : value,
  );
}

const NUMERIC_KEYWORD_PATTERN = /^(min|max|exclusiveM|multipleOf$)/;

/**
 * Parses JSON that contains schemas. A long number in `enum` or `const` keeps every digit, so its rounded value does not
 * validate. A bound stays a number, as a validator requires.
 */
export const parseSchemaJson = (json: string): unknown =>
  parseExactJson(json, (source, key) => (NUMERIC_KEYWORD_PATTERN.test(key) ? Number(source) : JSON.rawJSON(source)));
