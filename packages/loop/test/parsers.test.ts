import fc from "fast-check";
import { truncateMiddle } from "../src/context/truncate-middle.ts";
import { compactJson } from "../src/json/compact-json.ts";
import { decodeBySchema } from "../src/model/repair/decode-by-schema.ts";
import { findLeakedCalls } from "../src/model/repair/leaked-calls.ts";
import { parseArguments } from "../src/model/repair/parse-arguments.ts";
import { runToCompletion } from "./loop-fixture.ts";

const assertProperty = (property, numRuns = 200) => fc.assert(property, { seed: 1, numRuns });
const args = fc
  .dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }))
  .map((value) => JSON.parse(JSON.stringify(value)));
const createFragmentArbitrary = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(""));
const JSON_FRAGMENTS = createFragmentArbitrary(
  "{",
  "}",
  "[",
  "]",
  '"',
  "\\",
  ",",
  ":",
  '"q"',
  "1",
  "\n",
  "```",
  "null",
  "\ud83d",
  '{"q":"a"}',
);
const MARKUP_FRAGMENTS = createFragmentArbitrary(
  ...[
    "<tool_call>",
    "</tool_call>",
    "<function=find>",
    "</function>",
    "<parameter=q>",
    "</parameter>",
    "x",
    "`",
    '"',
    "\n",
  ],
  ...['<｜DSML｜invoke name="add">', "</｜DSML｜invoke>", '{"name":"find","arguments":{}}'],
);

test("valid arguments are parsed unchanged, however they are spaced, fenced or encoded", () => {
  const encoders = [(text) => text, JSON.stringify, (text) => `\`\`\`json\n${text}\n\`\`\``];
  assertProperty(
    fc.property(args, fc.constantFrom(0, 2), fc.constantFrom(...encoders), (value, indent, encode) => {
      expect(parseArguments(encode(JSON.stringify(value, null, indent))).value).toEqual(value);
    }),
  );
});

test("arguments that are truncated anywhere are never accepted", () => {
  assertProperty(
    fc.property(args, fc.nat(), (value, cutIndex) => {
      const text = JSON.stringify(value);
      expect(parseArguments(text.slice(0, 1 + (cutIndex % (text.length - 1)))).ok).toBe(false);
    }),
  );
});

test("decoding undoes the encoding of an object, and leaves a string field alone", () => {
  const schema = { type: "object", properties: { object: { type: "object" }, text: { type: "string" } } };
  assertProperty(
    fc.property(args, fc.json(), (value, text) => {
      expect(decodeBySchema({ object: JSON.stringify(value), text }, schema, { dropNulls: true })).toEqual({
        object: value,
        text,
      });
    }),
  );
});

test("a call written as markup is read back exactly, and no part of it is a call", () => {
  const values = fc.dictionary(fc.stringMatching(/^[a-z]{1,5}$/), fc.string(), { minKeys: 1, noNullPrototype: true });
  assertProperty(
    fc.property(values, fc.nat(), (value, cutIndex) => {
      const parameters = Object.entries(value).map(
        ([key, text]) => `<｜DSML｜parameter name="${key}" string="true">${text}</｜DSML｜parameter>`,
      );
      const markup = `<｜DSML｜invoke name="find">${parameters.join("\n")}</｜DSML｜invoke>`;
      expect(findLeakedCalls(markup).calls).toEqual([{ name: "find", arguments: JSON.stringify(value) }]);
      expect(findLeakedCalls(markup.slice(0, cutIndex % markup.length))?.calls ?? []).toEqual([]);
    }),
  );
});

test("truncation keeps the original head and tail, and splits no character", () => {
  assertProperty(
    fc.property(fc.string({ unit: "grapheme", minLength: 30 }), fc.nat(29), (text, chars) => {
      const truncated = truncateMiddle(text, chars, (from, count) => `\n${text.slice(from, from + count)}\n`);
      expect(truncated.isWellFormed()).toBe(true);
      expect(truncated.replaceAll("\n", "")).toBe(text.replaceAll("\n", ""));
    }),
  );
});

test("whatever a model replies, the run ends and no request is one that a gateway rejects", async () => {
  const name = fc.oneof(fc.constantFrom("crm__find", "add", "decline", "read_result", "find_tools"), fc.string());
  const oneCall = fc.record({ name, args: JSON_FRAGMENTS, id: fc.constantFrom("", "c0", "call_1_1", "call_2_0") });
  const finish = fc.constantFrom("stop", "tool_calls", "length");
  const reply = fc.record(
    { content: MARKUP_FRAGMENTS, calls: fc.array(oneCall, { maxLength: 3 }), finish },
    { requiredKeys: [] },
  );
  await assertProperty(
    fc.asyncProperty(fc.array(reply, { minLength: 1, maxLength: 5 }), async (replies) => {
      const run = await runToCompletion({ replies });
      expect(run.finished_at).not.toBeNull();
      for (const [tool, sent] of run.sent) if (tool === "add") expect(typeof sent.text).toBe("string");
    }),
  );
});

// With quadratic complexity, each case would far exceed the test timeout.
test.each(['"', "\\", "`", "```\n", ", ", " ", "[ ", "\n", "<tool_call>", "<tool_call>{", "<function=a><parameter=b>"])(
  "a megabyte of %j is read to its end",
  (unit) => {
    const largeText = unit.repeat(Math.floor(1_000_000 / unit.length));
    expect(parseArguments(`{${largeText}`).ok).toBe(false);
    expect(findLeakedCalls(`${largeText}<function=find><parameter=q>${largeText}`)?.calls ?? []).toEqual([]);
    expect(compactJson(`{${largeText}`)).toHaveLength(largeText.length + 1);
  },
);
