import { moveOutputOffHeap, ResultText } from "../src/context/result-text.ts";

test.each(["", "plain", "\uFEFFcafé 🙂", "漢字".repeat(100), "lone \uD83D surrogate"])(
  "off-heap text preserves %j",
  (text) => {
    const resultText = new ResultText(text, { isOffHeap: true });
    expect([resultText.isOffHeap, resultText.length, resultText.toString()]).toEqual([true, text.length, text]);
    expect(resultText.equals(new ResultText(text, { isOffHeap: false }))).toBe(true);
    expect(resultText.equals(new ResultText(`${text.slice(0, -1)}!`, { isOffHeap: true }))).toBe(false);
  },
);

test("an off-heap output serializes to the same JSON", () => {
  const parts = [
    { type: "text", text: "é".repeat(30_000), uri: "file:///a" },
    { type: "file", kind: "image", data: "A".repeat(30_000) },
  ];
  const output = { parts, placeholders: ["binary"] };
  expect(JSON.stringify(moveOutputOffHeap(output))).toBe(JSON.stringify(output));
});
