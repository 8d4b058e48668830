import { ADD, createCallReply, createLoopFixture, createTool, FIND, runToCompletion } from "./loop-fixture.ts";

const tools = [FIND, ADD, createTool("read", { server: "wiki" })];
const createOutage = (server, retryable = true) => ({ server, message: "Connection refused.", retryable });

test("a run continues without a server that it did not name", async () => {
  const run = await runToCompletion({ tools, unavailable: [createOutage("wiki")], replies: ["Done."] });
  expect(run).toMatchObject({ status: "succeeded", warnings: [{ code: "server_unavailable" }] });
  expect(run.getOfferedNames()).not.toContain("wiki__read");
  expect(run.requests[0].messages[0].content).toContain("Unavailable now: wiki");
});

test.each([
  ["named in servers", { servers: ["crm", "wiki"] }, [createOutage("wiki")]],
  ["named in tools", { tools: ["wiki.read"] }, [createOutage("wiki")]],
  ["named in require_tools", { require_tools: ["wiki.read"] }, [createOutage("wiki")]],
  ["the only one with a tool for the run", { read_only: true }, [createOutage("wiki"), createOutage("crm")]],
  ["down with all the others", {}, [createOutage("wiki"), createOutage("crm", false)]],
])("a server that is %s is retried, and then fails the run", async (_, request, unavailable) => {
  const all = request.read_only ? [...tools, { ...ADD, server: "log" }] : tools;
  const run = await runToCompletion({ tools: all, request, unavailable, replies: ["Done."] });
  expect(run.error).toEqual({ code: "server_unavailable", message: expect.stringContaining("Connection refused") });
  expect(run.getEvents("run.parked").map(({ delay_ms }) => delay_ms)).toEqual([1000, 2000, 4000]);
  expect(run.requests).toEqual([]);
});

test("a server that needs a sign-in fails the run immediately", async () => {
  const run = createLoopFixture({ unavailable: [createOutage("crm", false)], replies: ["Done."] });
  expect((await run.executeTurn()).error.code).toBe("server_unavailable");
});

test("a server that recovers leaves no warning", async () => {
  const run = createLoopFixture({ unavailable: [createOutage("crm")], replies: ["Done."] });
  await run.executeTurn();
  run.options.unavailable = [];
  expect(await run.executeTurn()).toMatchObject({ status: "succeeded", warnings: [] });
});

test("a run with no servers needs none", async () => {
  expect((await runToCompletion({ tools: [], request: { servers: [] }, replies: ["Done."] })).status).toBe("succeeded");
});

test("an approved write waits for its server", async () => {
  const run = createLoopFixture({
    tools,
    approval: "ask",
    replies: [createCallReply("crm__add", { text: "a" }), "Done."],
  });
  await run.executeTurn();
  run.decideApprovals("approve");
  run.options.unavailable = [createOutage("crm")];
  expect((await run.executeTurn()).status).toBe("retry");
  run.options.unavailable = [];
  expect((await run.executeTurn()).tool_calls).toMatchObject([{ status: "ok" }]);
});

test("a server that goes down between its listing and a call fails the run", async () => {
  const run = createLoopFixture({
    replies: [createCallReply("crm__find"), "Done."],
    send() {
      run.options.unavailable = [createOutage("crm")];
      return { status: "error", text: "Connection refused.", unreachable: true };
    },
  });
  expect(await run.executeUntilSettled()).toMatchObject({
    error: { code: "server_unavailable" },
    tool_calls: [{ status: "error" }],
  });
});

describe("a server whose tools were listed but that cannot be reached", () => {
  const open = ({ tool }) => (tool.server === "crm" ? "Connection refused." : undefined);

  test("fails the run if it is the only one", async () => {
    const run = await runToCompletion({ open, replies: [createCallReply("crm__find"), "Done."] });
    expect(run).toMatchObject({ error: { code: "server_unavailable" }, usage: { steps: 1 } });
  });

  test("fails only the call if there is another", async () => {
    const run = await runToCompletion({ tools, open, replies: [createCallReply("crm__find"), "Done."] });
    expect(run).toMatchObject({
      status: "succeeded",
      tool_calls: [{ status: "error" }],
      warnings: [{ code: "server_unavailable" }, { code: "tool_errors" }],
    });
  });
});
