import {
  ADD,
  createCallReply,
  createLoopFixture,
  createMultiCallReply,
  FIND,
  runToCompletion,
} from "./loop-fixture.ts";

const TWO_WRITES = createMultiCallReply(["crm__add", { text: "a" }], ["crm__add", { text: "b" }]);
const ONE_WRITE = createCallReply("crm__add", { text: "a" });

async function runUntilApproval(options) {
  const run = createLoopFixture({ approval: "ask", ...options });
  expect((await run.executeTurn()).status).toBe("approval");
  return run;
}

test("a reply's approvals are requested together, in the append that parks the run", async () => {
  const run = await runUntilApproval({ replies: [TWO_WRITES, "Done."] });
  const [first, second] = run.getReport().approvals;
  expect(run.appends.at(-1).slice(-3)).toEqual(["approval.asked", "approval.asked", "run.parked"]);
  expect(first).toMatchObject({
    id: expect.stringMatching(/^apr_\w+$/),
    server: "crm",
    tool: "add",
    arguments: { text: "a" },
  });
  expect(second.id).not.toBe(first.id);

  run.decideApprovals("deny", { approvals: [first], reason: "Wrong page" });
  expect(await run.executeTurn()).toMatchObject({ status: "approval", approvals: [second] });
  expect(run.sent).toEqual([]);

  run.decideApprovals("approve");
  expect((await run.executeTurn()).tool_calls).toMatchObject([{ status: "denied" }, { status: "ok" }]);
  expect(run.sent).toEqual([["add", { text: "b" }]]);
  expect(run.getToolResults()[0]).toContain("Wrong page");
  expect(run.requests).toHaveLength(2);
});

test("the arguments that are shown are the repaired ones, and exactly those are sent", async () => {
  const tools = [{ ...ADD, inputSchema: { type: "object", properties: { parent: { type: "object" } } } }];
  const run = await runUntilApproval({ tools, replies: [createCallReply("add", { parent: '{"id":"p1"}' }), "Done."] });
  expect(run.getReport().approvals[0].arguments).toEqual({ parent: { id: "p1" } });
  run.decideApprovals("approve");
  await run.executeTurn();
  expect(run.sent).toEqual([["add", { parent: { id: "p1" } }]]);
});

test("an approval covers one call, and a denied call does not request approval again", async () => {
  const run = await runUntilApproval({
    tools: [{ ...ADD, repeatable: true }],
    replies: [ONE_WRITE, ONE_WRITE, ONE_WRITE, "Done."],
  });
  run.decideApprovals("approve");
  expect((await run.executeTurn()).status).toBe("approval");
  run.decideApprovals("deny");
  expect((await run.executeTurn()).tool_calls.map(({ status }) => status)).toEqual(["ok", "denied", "denied"]);
});

test.each([
  ["disabled", { check: () => ({ allowed: false, status: "denied", reason: "Switched off." }) }],
  ["removed", { tools: [FIND] }],
])("an approved write is not sent if its tool was %s meanwhile", async (_, change) => {
  const run = await runUntilApproval({ replies: [ONE_WRITE, "Could not."] });
  run.decideApprovals("approve");
  Object.assign(run.options, change);
  expect((await run.executeTurn()).tool_calls).toMatchObject([{ tool: "add", status: "denied" }]);
  expect(run.sent).toEqual([]);
});

test("policy that tightens while a write connects still applies to it", async () => {
  const run = createLoopFixture({
    replies: [ONE_WRITE],
    open: () => void Object.assign(run.options, { approval: "ask" }),
  });
  expect((await run.executeTurn()).status).toBe("approval");
  expect(run.sent).toEqual([]);
});

test("on_approval fail ends the run with the call and the setting to change", async () => {
  const run = await runToCompletion({ approval: "ask", request: { on_approval: "fail" }, replies: [ONE_WRITE] });
  expect(run.error).toEqual({ code: "approval_required", message: expect.stringContaining("tools.add.approval") });
  expect(run).toMatchObject({ sent: [], approvals: [], tool_calls: [{ arguments: { text: "a" }, status: "denied" }] });
});

test("the policy check matches ids in the prompt and in results, but not ids that an error echoes", async () => {
  const matchResults = [];
  await runToCompletion({
    request: { prompt: "Use id-1." },
    replies: [
      createMultiCallReply(["crm__find", { q: "id-2" }], ["crm__find", { q: "id-3" }]),
      createCallReply("crm__add", { text: "id-4" }),
      "Done.",
    ],
    send: ({ arguments: { q } }) => ({ status: q === "id-3" ? "error" : "ok", text: `About ${q}` }),
    check: (_, isInTranscript) => void matchResults.push([/id-1/g, /id-2/g, /id-3/g, /id-4/g].map(isInTranscript)),
  });
  expect(matchResults.at(-1)).toEqual([true, true, false, false]);
});

describe("after a write with an unknown outcome", () => {
  const send = ({ arguments: { text } }) => (text === "a" ? { status: "unknown", text: "Timed out." } : undefined);

  test("the model is told to check, and may read and write elsewhere", async () => {
    const tools = [FIND, ADD, { ...ADD, server: "wiki" }];
    const run = await runToCompletion({
      tools,
      send,
      replies: [ONE_WRITE, createCallReply("crm__find"), createCallReply("wiki__add", { text: "b" }), "Done."],
    });
    expect(run.getToolResults()[0]).toMatch(/Timed out.*Check by reading/s);
    expect(run).toMatchObject({
      status: "succeeded",
      warnings: [{ code: "write_outcome_unknown" }, { code: "tool_errors" }],
    });
    expect(run.sent).toHaveLength(3);
  });

  test("a repeated write needs approval even under auto", async () => {
    const run = await runToCompletion({ send, replies: [ONE_WRITE] });
    expect(run.approvals).toMatchObject([{ reason: expect.stringContaining("could take effect twice") }]);
    expect(run.sent).toHaveLength(1);
  });

  test("the next write of the same reply needs approval", async () => {
    const run = await runToCompletion({ send, replies: [TWO_WRITES] });
    expect(run.approvals).toMatchObject([{ arguments: { text: "b" } }]);
    expect(run.sent).toHaveLength(1);
  });
});

test("a write that appears twice in one reply is sent once", async () => {
  const run = await runToCompletion({
    replies: [createMultiCallReply(["crm__add", '{"text":"a","n":1}'], ["add", '{"n":1, "text":"a"}']), "Done."],
  });
  expect(run.tool_calls.map(({ status }) => status)).toEqual(["ok", "skipped"]);
  expect(run.sent).toHaveLength(1);
});
