import { createRedactor } from "@errand/net";
import { LOSS_MARKER } from "@errand/protocol";
import { renderToolOutput } from "../src/results/render-tool-output.ts";
import { toToolResult } from "../src/results/to-tool-result.ts";

const SECRET = `S${"Q".repeat(998)}Z`;
const convertText = (text, kind = "read") =>
  toToolResult({ content: [{ type: "text", text }] }, { kind, redact: createRedactor([SECRET]) });

test("a text of over 8,000,000 characters keeps its ends, and counts the dropped characters", () => {
  const text = `first ${"-".repeat(9_000_000)} last`;
  const result = convertText(text);
  const [marker, droppedCount] = LOSS_MARKER.exec(result.text);
  expect([result.text.slice(0, 6), result.text.slice(-5)]).toEqual(["first ", " last"]);
  expect(result.text.length - marker.length - 2 + Number(droppedCount)).toBe(text.length);
  expect(result.output.placeholders).toEqual(["truncation"]);
  expect(renderToolOutput(result.output) === result.text).toBe(true);
});

test.each([1, 5000])("no part of a secret remains at a cut, with %i characters between secrets", (gapLength) => {
  const result = convertText(`${SECRET}${"-".repeat(gapLength)}`.repeat(9_000_000 / (1000 + gapLength)));
  expect(/[SQZ]/.test(result.text)).toBe(false);
  expect(result.output.placeholders).toEqual(["redaction", "truncation"]);
});

test("a write's text is not parsed for errors if it has over 200,000 JSON values", () => {
  const createText = (valueCount) => JSON.stringify({ error: "timed out", rows: Array(valueCount).fill(0) });
  expect([10, 200_001].map((count) => convertText(createText(count), "write").status)).toEqual(["unknown", "ok"]);
});
