import fc from "fast-check";
import {
  ADD,
  createCallReply,
  createLoopFixture,
  createMultiCallReply,
  FIND,
  runToCompletion,
} from "./loop-fixture.ts";

const createWrite = (text) => createCallReply("crm__add", { text });
const createWrites = (...texts) => createMultiCallReply(...texts.map((text) => ["crm__add", { text }]));
const getSentTexts = ({ sent }) => sent.filter(([name]) => name === "add").map(([, { text }]) => text);
const getStatuses = ({ tool_calls }) => tool_calls.map(({ status }) => status);

test("a write that is repeated in later steps is sent once, even if each result would differ", async () => {
  let id = 0;
  const replies = [createWrite("a"), createWrite("a"), createCallReply("crm__find"), createWrite("a"), "Done."];
  const run = await runToCompletion({ replies, send: () => `Created ${++id}` });
  expect([getSentTexts(run), getStatuses(run)]).toEqual([["a"], ["ok", "skipped", "ok", "skipped"]]);
  expect(run.getToolResults()[1]).toContain("already succeeded");
  expect([run.status, run.warnings]).toEqual(["succeeded", []]);
});

test.each([
  ["in separate steps", [createWrite("a"), createWrite("b"), createWrite("a")]],
  ["in one reply", [createWrites("a", "b", "a")]],
  ["partly in one reply", [createWrite("a"), createWrites("b", "a")]],
])("a repeat after another write %s is sent only with approval", async (_, replies) => {
  const run = createLoopFixture({ replies: [...replies, "Done."] });
  const { approvals } = await run.executeTurn();
  expect(approvals).toMatchObject([
    { arguments: { text: "a" }, reason: expect.stringContaining("repeats an earlier") },
  ]);
  run.decideApprovals("approve");
  expect((await run.executeTurn()).status).toBe("succeeded");
  expect(getSentTexts(run)).toEqual(["a", "b", "a"]);
});

test("a write to another server between two equal writes does not make the second one intended", async () => {
  const replies = [createWrite("a"), createCallReply("wiki__add", { text: "b" }), createWrite("a"), "Done."];
  const run = await runToCompletion({ tools: [ADD, { ...ADD, server: "wiki" }], replies });
  expect(getStatuses(run)).toEqual(["ok", "ok", "skipped"]);
});

test.each([
  [{ repeatable: true }, 4],
  [{ idempotent: true }, 4],
  [{ idempotent: true, repeatable: false }, 1],
])("a tool with %j is sent %d of 4 times", async (settings, expectedCount) => {
  const replies = [createWrites("a", "a"), createWrite("a"), createWrite("a"), "Done."];
  expect((await runToCompletion({ tools: [{ ...ADD, ...settings }], replies })).sent).toHaveLength(expectedCount);
});

test("a repeatable write with the same result in many steps does not end the run as repeated_call", async () => {
  const run = await runToCompletion({
    tools: [{ ...ADD, repeatable: true }],
    replies: [...Array(9).fill(createWrite("Down")), "Done."],
  });
  expect([run.status, run.sent.length]).toEqual(["succeeded", 9]);
});

test("an approval names the repeat, also after an unrelated unknown write", async () => {
  const send = ({ arguments: { text } }) => ({ status: text === "b" ? "unknown" : "ok", text: "Result" });
  const run = createLoopFixture({ replies: [createWrite("a"), createWrite("b"), createWrite("a")], send });
  expect((await run.executeTurn()).approvals[0].reason).toContain("repeats an earlier write");
});

test("a bulk job's distinct writes are all sent", async () => {
  const texts = Array.from({ length: 500 }, (_, index) => `row ${index}`);
  const run = await runToCompletion({ replies: [createWrites(...texts), "Done."], limits: { max_tool_calls: 500 } });
  expect(getSentTexts(run)).toEqual(texts);
});

test("without approval, no sequence of calls and results executes a write twice", async () => {
  const step = fc.array(fc.constantFrom("a", "b", "c"), { minLength: 1, maxLength: 3 });
  const statuses = fc.array(fc.constantFrom("ok", "ok", "error", "unknown"), { minLength: 18, maxLength: 18 });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 6 }), statuses, async (steps, results) => {
    const executed = [];
    const run = createLoopFixture({
      replies: [...steps.map((texts) => createWrites(...texts)), "Done."],
      send({ arguments: { text } }) {
        const status = results[run.sent.length - 1];
        if (status !== "error") executed.push(text);
        return { status, text: "Result" };
      },
    });
    while (!(await run.executeTurn()).finished_at) run.decideApprovals("deny");
    expect(executed).toEqual([...new Set(executed)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

describe("a write that contains a placeholder", () => {
  const runWithResult = (text, placeholders) =>
    runToCompletion({
      tools: [FIND, ADD],
      replies: [createCallReply("crm__find"), createWrite(`Edited: ${text}`), "Done."],
      send: () => ({ status: "ok", text, output: { parts: [{ type: "text", text }], placeholders } }),
    });

  test.each([
    ["redaction", "image: [redacted]:17"],
    ["binary", "[image: image/png, 120 bytes, not shown]"],
  ])("of the kind %s is withheld only if Errand inserted it", async (kind, text) => {
    const run = await runWithResult(text, [kind]);
    expect([getSentTexts(run), run.error.code]).toEqual([[], "write_failed"]);
    expect(getSentTexts(await runWithResult(text))).toEqual([`Edited: ${text}`]);
  });

  test("for the dropped middle of a result is withheld", async () => {
    const replies = [
      createCallReply("crm__find"),
      createWrite("x [5 characters dropped for good; ask the tool for less] x"),
      "Done.",
    ];
    const run = await runToCompletion({ replies, send: () => "x".repeat(1_300_000) });
    expect([getSentTexts(run), run.getToolResults()[1]]).toEqual([[], expect.stringContaining("middle was dropped")]);
  });
});
