import fc from "fast-check";
import { compactJson } from "../src/json/compact-json.ts";

const PADDING = " ".repeat(300);
const compactValue = (value) => compactJson(JSON.stringify(value, null, 2) + PADDING);

/** Decodes the table form, using only its documented format. */
function expandTables(value) {
  if (Array.isArray(value)) return value.map(expandTables);
  if (typeof value !== "object" || value === null) return value;
  if (!Object.hasOwn(value, "$columns"))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, expandTables(inner)]));
  return value.$rows.map((cells) => {
    const row = Object.create(null);
    for (const [path, cell] of [
      ...Object.entries(value.$all_rows ?? {}),
      ...value.$columns.map((name, index) => [name, cells[index]]),
    ]) {
      const steps = path.split(/\.|(?=\[0\])/);
      let target = row;
      for (const [index, step] of steps.entries()) {
        const key = step === "[0]" ? 0 : step;
        if (index === steps.length - 1) target[key] = expandTables(cell);
        else target[key] ??= steps[index + 1] === "[0]" ? [] : Object.create(null);
        target = target[key];
      }
    }
    return row;
  });
}

test("same-shaped rows become a table, with nested fields as columns and constants stored once", () => {
  const rows = ["a", "b", "c"].map((text, id) => ({ object: "page", id, title: [{ text, bold: false }] }));
  expect(compactValue({ results: rows, next: null })).toBe(
    '{"results":{"$all_rows":{"object":"page","title[0].bold":false},"$columns":["id","title[0].text"],' +
      '"$rows":[[0,"a"],[1,"b"],[2,"c"]]},"next":null}',
  );
});

test("every digit and every repeated key survives", () => {
  const text = '{"id":12345678901234567891,"price":1.10,"huge":1e999,"zero":-0,"k":1,"k":2,"2":0,"1":0}';
  expect(compactJson(text + PADDING)).toBe(text);
});

test("redundant escapes are removed", () => {
  expect(compactJson(`["caf\\u00e9 \\/ \\"x\\" \\\\"]${PADDING}`)).toBe('["café / \\"x\\" \\\\"]');
});

test.each([
  "plain text",
  '{"cut": "off',
  '{"a": 1}\n{"a": 2}',
  '{"$columns": ["a"], "$rows": [[1]]}',
  `${"[ ".repeat(20_000)}${"]".repeat(20_000)}`,
])("text %# is returned unchanged", (text) => {
  expect(compactJson(text + PADDING)).toBe(text + PADDING);
});

test("compaction loses no value and never grows the text", () => {
  const key = fc.constantFrom("a", "b", "c", "a.b", "a[0]", "", "0", "__proto__", "$rows", 'q"');
  const leaf = fc.constantFrom(
    fc.constant("same"),
    fc.jsonValue({ maxDepth: 1 }),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  // A shape is an arbitrary of values, so that the rows of a list really are alike.
  const { shape } = fc.letrec((tie) => ({
    shape: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc
        .array(fc.tuple(key, tie("shape")), { maxLength: 4 })
        .map((fields) =>
          fc.tuple(...fields.map(([name, value]) => fc.tuple(fc.constant(name), value))).map(Object.fromEntries),
        ),
      fc
        .tuple(tie("shape"), fc.constantFrom(1, 1, 3))
        .map(([item, length]) => fc.array(item, { minLength: length, maxLength: length })),
    ),
  }));
  let tableCount = 0;
  const property = fc.property(
    shape.chain((row) => fc.array(row, { minLength: 2, maxLength: 5 })),
    (value) => {
      const text = JSON.stringify(value) + PADDING;
      const compacted = compactJson(text);
      if (compacted.includes("$columns")) tableCount += 1;
      expect(compacted.length).toBeLessThanOrEqual(text.length);
      expect(JSON.parse(JSON.stringify(expandTables(JSON.parse(compacted))))).toEqual(JSON.parse(text));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(tableCount).toBeGreaterThan(30);
});
