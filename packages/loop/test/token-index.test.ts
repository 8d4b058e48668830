import fc from "fast-check";
import { JsonTokenIndex, MAX_DEPTH, ROOT } from "../src/json/token-index.ts";

const SEEDED = { seed: 7, numRuns: 3000 };

function rebuildValue(json, node) {
  const kind = json.getKind(node);
  if (kind === "array") return json.getChildren(node).map((item) => rebuildValue(json, item));
  if (kind !== "object") return JSON.parse(json.getSource(node));
  return Object.fromEntries(
    json.getChildren(node).map((key) => [json.getKeyName(key), rebuildValue(json, json.getValueNode(key))]),
  );
}

function expectSameAsJsonParse(text) {
  let parsed;
  try {
    parsed = { value: JSON.parse(text) };
  } catch {}
  const json = JsonTokenIndex.parse(text);
  expect(json && { value: rebuildValue(json, ROOT) }).toEqual(parsed);
}

const jsonTexts = fc
  .tuple(fc.jsonValue({ stringUnit: "binary", maxDepth: 6 }), fc.constantFrom("", " ", "\t", "\r\n"))
  .map(([value, indent]) => JSON.stringify(value, null, indent));
const MUTATIONS = [...'"\\,:[]{}-+.0eEu/ \n\0\f\u00a0\ufeff', "", "nul", "\\u12", "\\x"];

test("it reads what JSON.parse reads", () => fc.assert(fc.property(jsonTexts, expectSameAsJsonParse), SEEDED));

test("it rejects what JSON.parse rejects", () => {
  const mutatedTexts = fc
    .tuple(jsonTexts, fc.nat(), fc.nat(2), fc.constantFrom(...MUTATIONS))
    .map(([text, randomIndex, deleteCount, mutation]) => {
      const index = randomIndex % (text.length + 1);
      return text.slice(0, index) + mutation + text.slice(index + deleteCount);
    });
  fc.assert(fc.property(mutatedTexts, expectSameAsJsonParse), SEEDED);
});

test.each([
  "",
  " ",
  "01",
  "1.",
  "-",
  "[1,]",
  '{"a":1,}',
  "{1:1}",
  '{"a"}',
  "[]]",
  '"\\',
  "truex",
  '"\\u00e9"',
  "-0e+1",
])("it agrees on %j", expectSameAsJsonParse);

test("it reads very many values, and a very long one", () => {
  expectSameAsJsonParse(JSON.stringify(Array.from({ length: 20_000 }, (_, id) => ({ id }))));
  expectSameAsJsonParse(JSON.stringify(["a".repeat(8_000_000), "\n".repeat(500_000)]));
});

test("it stops at the deepest nesting allowed", () => {
  const createNestedArray = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(JsonTokenIndex.parse(createNestedArray(MAX_DEPTH))).toBeDefined();
  expect(JsonTokenIndex.parse(createNestedArray(MAX_DEPTH + 1))).toBeUndefined();
  expect(JsonTokenIndex.parse(createNestedArray(1_000_000))).toBeUndefined();
});
