import { formatLossMarker } from "@errand/protocol";
import {
  countRequestTokens,
  createCallReply,
  createModelFailure,
  createMultiCallReply,
  runToCompletion,
} from "./loop-fixture.ts";

const createLines = (count) => Array.from({ length: count }, (_, index) => `line ${index} 🙂`).join("\n");
const FIRST = createMultiCallReply(["crm__find", {}, "big"]);
const createUniqueSearch = ({ messages }) => createCallReply("crm__find", { q: String(messages.length) });

test("read_result is offered only once a result is truncated", async () => {
  const text = createLines(20_000);
  const run = await runToCompletion({ replies: [FIRST, "Done."], send: () => text });
  const [shown] = run.getToolResults();
  expect(shown.length).toBeLessThan(24_200);
  expect(shown).toMatch(/^line 0 .*read_result\(\{"id":"big","offset":\d+\}\).*line 19999 🙂$/s);
  expect([run.getOfferedNames(0), run.getOfferedNames(1)].map((names) => names.includes("read_result"))).toEqual([
    false,
    true,
  ]);
  expect(run.getEvents("tool.ended")[0].result).toBe(text);
});

test.each([128_000, 16_000])("paging returns the full result, with a context of %i", async (contextTokens) => {
  const text = createLines(6000);
  let read = "";
  const requestNextPage = ({ messages }) => {
    const [, page, offset] = /^(.*)\n\[(?:next offset: (\d+) of \d+|end)\]$/s.exec(messages.at(-1).content);
    read += page;
    return offset ? createCallReply("read_result", { id: "big", offset: Number(offset) }) : "Done.";
  };
  const run = await runToCompletion({
    replies: [FIRST, createCallReply("read_result", { id: "big" }), requestNextPage],
    send: () => text,
    contextTokens,
  });
  expect(run.tool_calls).toHaveLength(1);
  expect(read).toBe(text);
});

test("find returns excerpts around literal text, and reports invalid arguments", async () => {
  const reads = [{ find: "NEEDLE (a+)" }, { find: "line" }, { find: "absent" }, { offset: 9e9 }, { id: "other" }];
  const replies = [
    FIRST,
    createMultiCallReply(...reads.map((args) => ["read_result", { id: "big", ...args }])),
    "Done.",
  ];
  const run = await runToCompletion({
    replies,
    send: () => `${createLines(9000)} needle (a+) is 42 ${createLines(9000)}`,
  });
  expect(run.getToolResults().slice(1)).toEqual(
    [/^\[offset \d+\].*is 42/s, /more matches from offset/, /^No match/, /only \d+ characters/, /in part: big/].map(
      expect.stringMatching,
    ),
  );
});

test("the results of one reply share a limit, and a small one is not truncated", async () => {
  const reply = createMultiCallReply(...["a", "b", "c", "d", "e", "small"].map((q) => ["crm__find", { q }]));
  const run = await runToCompletion({
    replies: [reply, "Done."],
    send: (use) => "x".repeat(use.arguments.q === "small" ? 9000 : 50_000),
  });
  expect(run.getToolResults().join("").length).toBeLessThan(65_000);
  expect(run.getToolResults()[5]).toHaveLength(9000);
});

test("the journal keeps a bounded amount for each call and each run, with a warning", async () => {
  const run = await runToCompletion({
    replies: createUniqueSearch,
    limits: { max_steps: 8 },
    send: () => `head${"x".repeat(5_000_000)}tail`,
  });
  const stored = run.getEvents("tool.ended").map(({ result }) => result);
  expect(stored[0].length).toBeLessThan(1_200_200);
  expect(stored.join("").length).toBeLessThan(4_100_000);
  for (const result of stored) expect(result.replace(/x+/g, "")).toMatch(/^head\n\[\d+ characters dropped.*\ntail$/);
  expect(run.warnings).toMatchObject([{ code: "result_truncated" }]);
});

test("a long run fits the context by truncating old results, in few batches", async () => {
  const limits = { max_steps: 100, max_tool_calls: 100, max_cost_usd: 10 };
  const run = await runToCompletion({
    replies: createUniqueSearch,
    limits,
    contextTokens: 32_000,
    send: () => "x".repeat(4000),
  });
  expect(run.error.code).toBe("max_steps");
  expect(Math.max(...run.requests.map(countRequestTokens))).toBeLessThan(31_000);
  expect(run.getToolResults()[0]).toMatch(/^\[4000 of 4000 characters not shown/);
  expect(run.getToolResults().at(-1)).toHaveLength(4000);
  expect(run.getEvents("results.clipped").length).toBeLessThan(15);
});

test("results are truncated further after a context length error", async () => {
  const replies = [FIRST, (request) => (countRequestTokens(request) > 1500 ? createModelFailure("context") : "Done.")];
  expect((await runToCompletion({ replies, send: () => "x".repeat(20_000) })).status).toBe("succeeded");
});

test("with nothing left to truncate, a fallback is tried and then the run fails", async () => {
  const run = await runToCompletion({
    replies: [FIRST, createModelFailure("context")],
    fallbacks: ["pro"],
    send: () => "x".repeat(20_000),
  });
  expect(run.error.code).toBe("context_exceeded");
  expect(run.requests.at(-1).model).toBe("pro");
  expect(run.requests.length).toBeLessThan(12);
});

test("a table is never written back as if it were the data", async () => {
  const rows = JSON.stringify(Array.from({ length: 30 }, (_, id) => ({ id, name: `row ${id}` })));
  const writeLastResult = ({ messages }) => createCallReply("crm__add", { text: messages.at(-1).content });
  const run = await runToCompletion({
    replies: [FIRST, writeLastResult, createCallReply("crm__add", { text: rows }), "Done."],
    send: () => rows,
  });
  expect(run.getToolResults()[0]).toContain('"$rows"');
  expect(run.sent.slice(1)).toEqual([["add", { text: rows }]]);
});

test("a search reports that part of the result was not stored", async () => {
  const replies = [FIRST, createCallReply("read_result", { id: "big", find: "needle" }), "Done."];
  const run = await runToCompletion({ replies, send: () => ["x", "x"].map((x) => x.repeat(2_500_000)).join("needle") });
  expect(run.getToolResults()[1]).toMatch(/^No match\.\nNot searched: \[3800006 characters dropped/);
});

describe("JSON from a file", () => {
  const rows = Array.from({ length: 30 }, (_, id) => ({ id }));
  const file = JSON.stringify(rows, null, 2).replaceAll("\n", "\r\n");
  const getResultText = async (args, request = {}) =>
    (
      await runToCompletion({ replies: [createCallReply("crm__find", args), "Done."], request, send: () => file })
    ).getToolResults()[0];

  test.each([{ q: "cat rows.json" }, { path: "app/.babelrc" }, { filePath: "Pipfile.lock" }])(
    "keeps its layout in a run that can write: %j",
    async (args) => expect(await getResultText(args)).toBe(file),
  );

  test("is compacted in a read-only run, as is JSON from other sources", async () => {
    expect(await getResultText({ path: "rows.json" }, { read_only: true })).toContain('"$rows"');
    expect(await getResultText({ path: "/v1/rows" })).toContain('"$rows"');
  });
});

test("a truncated result is never written back with its marker", async () => {
  const writeLastResult = ({ messages }) => createCallReply("crm__add", { text: messages.at(-1).content });
  const run = await runToCompletion({ replies: [FIRST, writeLastResult, "Done."], send: () => createLines(9000) });
  expect(run.sent).toEqual([["find", {}]]);
  expect(run.getToolResults()[1]).toContain("Read the rest first");
});

test("the loss marker includes the characters that the provider dropped", async () => {
  const text = `${"a".repeat(1_250_000)}\n${formatLossMarker(7_000_000)}\n${"b".repeat(250_000)}`;
  const output = { parts: [{ type: "text", text }], placeholders: ["truncation"] };
  const run = await runToCompletion({ replies: [FIRST, "Done."], send: () => ({ status: "ok", text, output }) });
  expect(run.getEvents("tool.ended")[0].result.includes(`a\n${formatLossMarker(8_500_000 - 1_200_000)}\nb`)).toBe(true);
  expect(run.warnings.map(({ code }) => code)).toEqual(["result_truncated"]);
});
