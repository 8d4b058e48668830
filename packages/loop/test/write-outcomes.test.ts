import { ADD, createCallReply, createLoopFixture, FIND, runToCompletion } from "./loop-fixture.ts";

const tools = [FIND, ADD, { ...FIND, server: "wiki" }, { ...ADD, server: "wiki" }];

/** Each call is "SERVER TOOL STATUS", where the status `invalid` means arguments that fail validation. */
function createOptions(calls, options) {
  const replies = calls.map((call, index) => {
    const [server, tool, status] = call.split(" ");
    return createCallReply(`${server}__${tool}`, status === "invalid" ? {} : { text: `${status} ${index}` });
  });
  const send = ({ arguments: { text } }) => ({ status: text.split(" ")[0], text: "Result" });
  return { tools, replies: [...replies, "Done."], send, ...options };
}

const summarize = ({ status, error, warnings }) =>
  [status, error?.code, ...warnings.map(({ code }) => code)].filter(Boolean).join(" ");

test.each([
  [[], "succeeded"],
  [["crm find error", "crm find ok", "crm add ok"], "succeeded"],
  [["crm add error"], "failed write_failed"],
  [["crm add invalid"], "failed write_failed"],
  [["crm add ok", "crm add error"], "failed write_failed"],
  [["crm add error", "wiki add ok"], "failed write_failed"],
  [["crm add error", "crm find ok"], "failed write_failed"],
  [["crm add error", "crm add ok"], "succeeded tool_errors"],
  [["crm add unknown"], "failed write_outcome_unknown write_outcome_unknown"],
  [
    ["crm find ok", "crm add unknown", "crm find error", "wiki find ok"],
    "failed write_outcome_unknown write_outcome_unknown",
  ],
  [["crm add unknown", "crm find ok"], "succeeded write_outcome_unknown tool_errors"],
  [["crm find error"], "succeeded tool_errors"],
  [["crm missing ok"], "succeeded tool_errors"],
  [["crm find ok", "crm missing ok"], "succeeded tool_errors"],
  [["crm missing ok", "crm find ok"], "succeeded"],
])("after %j, the answer ends the run as: %s", async (calls, expected) => {
  const run = await runToCompletion(createOptions(calls));
  expect([summarize(run), run.output]).toEqual([expected, "Done."]);
});

test.each([
  [{ dry_run: true }, ["crm add ok"], "succeeded"],
  [{ dry_run: true }, ["crm add invalid", "crm add ok"], "succeeded tool_errors"],
  [{ dry_run: true }, ["crm add invalid"], "failed write_failed"],
  [{ read_only: true }, ["crm find ok", "crm add ok"], "succeeded tool_errors"],
])("with %j, %j ends the run as: %s", async (request, calls, expected) => {
  expect(summarize(await runToCompletion(createOptions(calls, { request })))).toBe(expected);
});

test.each([
  [["deny", "deny"], "declined"],
  [["deny", "approve"], "succeeded tool_errors"],
  [["approve", "deny"], "succeeded tool_errors"],
])("the decisions %j on two writes end the run as: %s", async (decisions, expected) => {
  const run = createLoopFixture(createOptions(["crm add ok", "crm add ok"], { approval: "ask" }));
  for (const decision of decisions) {
    await run.executeTurn();
    run.decideApprovals(decision);
  }
  const report = await run.executeTurn();
  expect([summarize(report), report.output]).toEqual([expected, "Done."]);
});

test("a write whose tool is gone by the next turn fails the run", async () => {
  const stopWorkerThenWrite = () => {
    run.draining = true;
    return createCallReply("crm__add", { text: "a" });
  };
  const run = createLoopFixture({ replies: [createCallReply("crm__find"), stopWorkerThenWrite, "Done."] });
  await run.executeTurn();
  run.draining = false;
  run.options.tools = [FIND];
  expect(await run.executeTurn()).toMatchObject({
    error: { code: "write_failed" },
    tool_calls: [{ status: "ok" }, { tool: "add", kind: "write", status: "error" }],
  });
});
