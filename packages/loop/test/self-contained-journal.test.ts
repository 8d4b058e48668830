import { createCallReply, createLoopFixture, createTool, FIND, runToCompletion } from "./loop-fixture.ts";

const ROWS = JSON.stringify(
  Array.from({ length: 40 }, (_, id) => ({ id, name: `Row ${id}` })),
  null,
  2,
);
const getStoredEvents = ({ events }, type) => events.filter((event) => event.type === type);

test("the journal stores the raw result, and the model gets it rendered", async () => {
  const run = await runToCompletion({ replies: [createCallReply("crm__find"), "Done."], send: () => ROWS });
  expect(getStoredEvents(run, "tool.ended")[0].output).toEqual({ parts: [{ type: "text", text: ROWS }] });
  expect(run.getToolResults()[0]).toMatch(/^\{"\$columns":\["id","name"\]/);
  expect(run.getEvents("tool.ended")[0].result).toBe(run.getToolResults()[0]);
});

test("a result whose raw form exceeds the storage limit is stored rendered, with nothing lost", async () => {
  const raw = `[${" ".repeat(1_300_000)}1, 2]`;
  const run = await runToCompletion({ replies: [createCallReply("crm__find"), "Done."], send: () => raw });
  expect(getStoredEvents(run, "tool.ended")[0].output).toEqual({ parts: [{ type: "text", text: "[1,2]" }] });
  expect([run.getToolResults(), run.warnings]).toEqual([["[1,2]"], []]);
});

test("a model call names the tool lists by hash, and only when they have changed", async () => {
  const replies = [
    createCallReply("crm__find"),
    createCallReply("crm__add", { text: "a" }),
    createCallReply("crm__add", { text: "b" }),
    "Done.",
  ];
  const run = createLoopFixture({ replies, approval: "ask" });
  await run.executeUntilSettled();
  run.options.tools = [...run.options.tools];
  run.decideApprovals("approve");
  await run.executeUntilSettled();
  run.options.tools = [...run.options.tools, createTool("count")];
  run.decideApprovals("approve");
  await run.executeUntilSettled();

  const hashes = getStoredEvents(run, "model.started").map(({ tool_lists }) => tool_lists);
  const oneHash = [expect.stringMatching(/^[0-9a-f]{32}$/)];
  expect(hashes).toEqual([oneHash, undefined, undefined, oneHash]);
  expect(hashes[3]).not.toEqual(hashes[0]);
});

test("a reply is stored as neutral parts, with the API and the model that produced it", async () => {
  const run = await runToCompletion({
    tools: [FIND],
    replies: [createCallReply("crm__find", { q: "a" }, { fields: { reasoning: "hm" } }), "Done."],
  });
  expect(getStoredEvents(run, "model.replied")[0].message).toEqual({
    role: "assistant",
    api: "chat",
    model: "flash",
    parts: [
      { type: "provider", fields: { reasoning: "hm" } },
      { type: "tool_call", id: "c2_0", name: "crm__find", arguments: '{"q":"a"}' },
    ],
  });
});
