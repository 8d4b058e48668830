import { createCallReply, createLoopFixture, createMultiCallReply, runToCompletion } from "./loop-fixture.ts";

const WRITE = createCallReply("crm__add", { text: "a" });

test("decline ends the run with its reason, and nothing beside it runs", async () => {
  const run = await runToCompletion({
    replies: [createMultiCallReply(["crm__add", { text: "a" }], ["decline", { reason: "Two pages match." }])],
  });
  expect(run).toMatchObject({ status: "declined", output: "Two pages match.", sent: [] });
});

test("a decline with no reason is rejected", async () => {
  const replies = [
    createCallReply("decline"),
    createCallReply("decline", { reason: " " }),
    createCallReply("decline", { reason: "Missing." }),
  ];
  expect(await runToCompletion({ replies })).toMatchObject({ status: "declined", output: "Missing." });
});

test("a provider's refusal is a decline", async () => {
  expect(await runToCompletion({ replies: [{ fields: { refusal: "No." } }] })).toMatchObject({
    status: "declined",
    output: "No.",
  });
});

test.each([[{ read_only: true }], [{ tools: ["crm.find"] }]])(
  "%j neither offers nor runs the write",
  async (request) => {
    const run = await runToCompletion({
      request,
      replies: [WRITE, createCallReply("functions.add", { text: "b" }), "Could not."],
    });
    expect(run.getOfferedNames()).toEqual(["crm__find", "decline"]);
    expect(run).toMatchObject({ sent: [], tool_calls: [{ status: "denied" }, { status: "denied" }] });
  },
);

test("read_only also stops a tool that has become a write since it was listed", async () => {
  const run = await runToCompletion({
    request: { read_only: true },
    check: () => ({ kind: "write" }),
    replies: [createCallReply("crm__find"), "No."],
  });
  expect(run).toMatchObject({ sent: [], tool_calls: [{ kind: "write", status: "denied" }] });
});

test("dry_run reads, records writes as skipped without asking, and meets require_tools", async () => {
  const request = { dry_run: true, require_tools: ["crm.add"] };
  const run = await runToCompletion({
    request,
    approval: "ask",
    replies: [createCallReply("crm__find"), WRITE, "Done."],
  });
  expect(run).toMatchObject({ status: "succeeded", tool_calls: [{ status: "ok" }, { status: "skipped" }] });
  expect(run.sent).toEqual([["find", {}]]);
});

test("an unknown name in tools is a warning, unless no name is known", async () => {
  const some = await runToCompletion({ request: { tools: ["crm.find", "crm.fnid"] }, replies: ["Done."] });
  expect(some).toMatchObject({ status: "succeeded", warnings: [{ code: "unknown_tool" }] });
  const none = await runToCompletion({ request: { tools: ["crm.fnid"] }, replies: ["Done."] });
  expect(none).toMatchObject({
    error: { code: "unknown_tool", message: expect.stringContaining("crm.fnid") },
    requests: [],
  });
});

describe("an answer that only announces a call", () => {
  test.each([
    "Now I will update the page.",
    "I found the page. I'll now append the summary",
    "The page has 3 items.\n\nLet me add them to 'Digest'...",
    "Found it. I will create the row:",
    "Okay, I’ll search for the page.",
  ])("%j is not the output", async (announcement) => {
    const run = await runToCompletion({ replies: [announcement, WRITE, "Done."] });
    expect(run).toMatchObject({ status: "succeeded", output: "Done.", sent: [["add", { text: "a" }]] });
    expect(run.getEvents("model.nudged")).toMatchObject([{ reason: "announced_call" }]);
  });

  test.each([
    "I updated the page. Let me know if you need more.",
    "Dear Ann, thank you for the report. I will send the refund on Monday.",
    "Let me list them: A and B.",
    "Now I will list the totals.\n\n- Ann: 3",
    'The note says "Now I will update the page."',
  ])("%j is a result", async (answer) => {
    expect(await runToCompletion({ replies: [answer] })).toMatchObject({ status: "succeeded", output: answer });
  });

  const ANNOUNCEMENT = "Now I will update the page.";

  test("is accepted if the model confirms it, or if the run has no tools", async () => {
    const expected = { status: "succeeded", output: ANNOUNCEMENT };
    expect(await runToCompletion({ replies: [ANNOUNCEMENT, ANNOUNCEMENT] })).toMatchObject(expected);
    const run = await runToCompletion({ tools: [], request: { servers: [] }, replies: [ANNOUNCEMENT] });
    expect(run).toMatchObject({ ...expected, usage: { steps: 1 } });
  });

  test("fails the run if the model keeps announcing, or has no step left", async () => {
    const replies = ["A", "B", "C", "D"].map((page) => `Now I will update ${page}.`);
    expect((await runToCompletion({ replies })).error).toMatchObject({ code: "empty_reply" });
    expect((await runToCompletion({ replies, limits: { max_steps: 1 } })).error).toMatchObject({ code: "max_steps" });
  });
});

describe("require_tools", () => {
  const request = { require_tools: ["crm.add"] };

  test("rejects an answer that only announces the call", async () => {
    const run = await runToCompletion({ request, replies: ["Now I will update the page:", WRITE, "Done."] });
    expect(run).toMatchObject({ status: "succeeded", output: "Done." });
    expect(run.requests[1].messages.at(-1).content).toContain("crm__add");
  });

  test("is not met by a call that failed", async () => {
    const run = await runToCompletion({
      request,
      replies: [WRITE, "Done."],
      send: () => ({ status: "error", text: "No." }),
    });
    expect(run.error.code).toBe("required_tool_missing");
  });

  test("sends no correction message for a denied call", async () => {
    const run = createLoopFixture({ request, approval: "ask", replies: [WRITE, "It was denied."] });
    await run.executeTurn();
    run.decideApprovals("deny");
    expect((await run.executeTurn()).error.code).toBe("required_tool_missing");
    expect(run.getEvents("model.nudged")).toEqual([]);
  });

  test.each([
    [{ require_tools: ["crm.nope"] }, "unknown_tool"],
    [{ ...request, read_only: true }, "required_tool_missing"],
  ])("%j fails before any model call", async (unsatisfiableRequest, code) => {
    expect(await runToCompletion({ request: unsatisfiableRequest, replies: ["Done."] })).toMatchObject({
      error: { code },
      requests: [],
    });
  });
});
