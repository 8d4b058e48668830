import { waitUntil } from "@errand/testkit";
import {
  ADD,
  createCallReply,
  createLoopFixture,
  createMultiCallReply,
  createTool,
  FIND,
  runToCompletion,
} from "./loop-fixture.ts";

test("a run searches, writes and answers, and reports all three", async () => {
  const run = await runToCompletion({
    replies: [createCallReply("crm__find", { q: "Acme" }), createCallReply("crm__add", { text: "hi" }), "Done."],
  });
  expect(run).toMatchObject({ status: "succeeded", output: "Done.", error: null, warnings: [], usage: { steps: 3 } });
  expect(run.tool_calls).toMatchObject([
    { server: "crm", tool: "find", kind: "read", arguments: { q: "Acme" }, status: "ok" },
    { server: "crm", tool: "add", kind: "write", arguments: { text: "hi" }, status: "ok" },
  ]);
  expect(run.getToolResults()).toEqual(['find got {"q":"Acme"}', 'add got {"text":"hi"}']);
});

test("a step with one call takes two appends", async () => {
  const { appends } = await runToCompletion({ replies: [createCallReply("crm__find"), "Done."] });
  expect(appends).toEqual([
    ["prompt.set", "model.started"],
    ["model.replied", "tool.started"],
    ["tool.ended", "model.started"],
    ["model.replied", "run.ended"],
  ]);
});

test("a reply is stored without waiting for a slow connection", async () => {
  const run = createLoopFixture({
    replies: [createCallReply("crm__find"), "Done."],
    open: async () => void (await waitUntil(() => run.getEvents("model.replied").length === 1)),
  });
  expect((await run.executeUntilSettled()).status).toBe("succeeded");
});

test("reads run concurrently, and their results keep the order of the calls", async () => {
  const run = createLoopFixture({
    replies: [createMultiCallReply(["crm__find", { q: "slow" }], ["crm__find", { q: "fast" }]), "Done."],
    async send({ arguments: { q } }) {
      if (q === "slow") await waitUntil(() => run.getEvents("tool.ended").length === 1);
      return q;
    },
  });
  await run.executeUntilSettled();
  expect(run.getEvents("tool.ended").map(({ result }) => result)).toEqual(["fast", "slow"]);
  expect(run.getToolResults()).toEqual(["slow", "fast"]);
});

test("each write runs alone and in order, after its start is stored", async () => {
  const eventCounts = [];
  const run = createLoopFixture({
    replies: [
      createMultiCallReply(
        ["crm__find"],
        ["crm__add", { text: "a" }],
        ["crm__add", { text: "b" }],
        ["crm__find", { q: "x" }],
      ),
      "Done.",
    ],
    send: () => void eventCounts.push([run.getEvents("tool.started").length, run.getEvents("tool.ended").length]),
  });
  await run.executeUntilSettled();
  expect(run.sent.map(([, args]) => args)).toEqual([{}, { text: "a" }, { text: "b" }, { q: "x" }]);
  expect(eventCounts).toEqual([0, 1, 2, 3].map((ended) => [ended + 1, ended]));
});

test("a failed tool is marked as an error, and the run continues", async () => {
  const run = await runToCompletion({
    replies: [createCallReply("crm__find"), "Sorry."],
    send: () => ({ status: "error", text: "db down" }),
  });
  expect(run.getToolResults()).toEqual(["Error: db down"]);
  expect(run).toMatchObject({ status: "succeeded", tool_calls: [{ status: "error" }] });
});

test("a lone surrogate never reaches the gateway", async () => {
  const replies = [createCallReply("crm__find", {}, { content: "\ud83d" }), "Done."];
  const run = await runToCompletion({ request: { prompt: "a\ud83d" }, replies, send: () => "b\ud83d" });
  expect(run.getToolResults()).toEqual(["b\ufffd"]);
});

test("the prompt has the stable part, then the date, the agent's instructions and the request's", async () => {
  const common = {
    tools: [FIND, ADD, createTool("list", { server: "alpha" })],
    notes: "Server notes.",
    replies: ["Done."],
  };
  const one = await runToCompletion({ ...common, instructions: "Agent rules.", request: { system: "Caller rules." } });
  const other = await runToCompletion({
    ...common,
    tools: common.tools.toSpliced(2, 1).toSpliced(0, 0, common.tools[2]),
  });

  const [system, user] = one.requests[0].messages;
  const today = new Date().toISOString().slice(0, 10);
  expect(system.content).toMatch(
    new RegExp(`Server notes.\n\nToday is \\w+ ${today} \\(UTC\\).\n\nAgent rules.\n\nCaller rules.$`),
  );
  expect(user).toEqual({ role: "user", content: "Do the job." });
  expect(system.content.startsWith(other.requests[0].messages[0].content)).toBe(true);
  expect(other.requests[0].cacheKey).toBe(one.requests[0].cacheKey);
  for (const [index, definition] of one.requests[0].tools.entries())
    expect(other.requests[0].tools[index]).toBe(definition);
});

test("each request begins with the same message objects as the previous one", async () => {
  const { requests } = await runToCompletion({
    replies: [createCallReply("crm__find"), createCallReply("crm__find", { q: "x" }), "Done."],
  });
  for (const [index, message] of requests[1].messages.entries()) expect(requests[2].messages[index]).toBe(message);
});

test("the built-in prompt and tools take under 150 tokens", async () => {
  expect((await runToCompletion({ tools: [], replies: ["Done."] })).usage.input_tokens).toBeLessThan(150);
});

test("the input is split among prompt, definitions and results", async () => {
  const { usage } = await runToCompletion({
    replies: [createCallReply("crm__find"), "Done."],
    send: () => "x".repeat(8000),
  });
  const { prompt, tool_definitions, results } = usage.input_split;
  expect(prompt + tool_definitions + results).toBe(usage.input_tokens);
  expect(results / 2000).toBeCloseTo(1, 1);
  expect(tool_definitions).toBeGreaterThan(100);
});
