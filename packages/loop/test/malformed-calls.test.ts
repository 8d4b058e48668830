import {
  ADD,
  createCallReply,
  createMultiCallReply,
  createReplySequence,
  createTool,
  FIND,
  runToCompletion,
} from "./loop-fixture.ts";

const runWithReply = (reply, options = {}) => runToCompletion({ replies: [reply, "Done."], ...options });
const getReplayedMessage = (run) => run.requests[1].messages.find(({ role }) => role === "assistant");

test.each([
  ["", {}, "empty_arguments"],
  [" \n", {}, "empty_arguments"],
  [JSON.stringify('{"q":"Oslo"}'), { q: "Oslo" }, "double_encoded"],
  ['```json\n{"q":"a"}\n```', { q: "a" }, "code_fence"],
  ['{"q":"a,}",}', { q: "a,}" }, "json_syntax"],
  ['{"q":"a\nb"}', { q: "a\nb" }, "json_syntax"],
  ['{"q":null}', {}, "argument_types"],
])("arguments %j are repaired with no extra call", async (raw, args, repair) => {
  const run = await runWithReply(createCallReply("crm__find", raw));
  expect(run.sent).toEqual([["find", args]]);
  expect(getReplayedMessage(run).tool_calls[0].function.arguments).toBe(JSON.stringify(args));
  expect(run.getEvents("reply.repaired")).toMatchObject([{ call: "1.0", repair, detail: raw }]);
});

test.each([
  '{"q": "ab',
  '{"q":"a"',
  '{"q":"a"}{"q":"b"}',
  '["a"]',
  '"a"',
  "{,}",
  '{"q":"a","q":"b"}',
  '{"id":12345678901234567891}',
  '{"n":1e999}',
  `{"deep":${"[".repeat(5000)}${"]".repeat(5000)}}`,
])("unreadable arguments %# are not run, and are replayed as {}", async (raw) => {
  const run = await runWithReply(createCallReply("crm__find", raw));
  expect(run).toMatchObject({ status: "succeeded", sent: [], tool_calls: [{ status: "error" }] });
  expect(getReplayedMessage(run).tool_calls[0].function.arguments).toBe("{}");
  expect(run.getToolResults()[0]).toContain(raw.slice(0, 20));
});

test("a malformed call does not block a valid call in the same reply", async () => {
  expect((await runWithReply(createMultiCallReply(["crm__find", "{"], ["crm__find", { q: "a" }]))).sent).toEqual([
    ["find", { q: "a" }],
  ]);
});

test("a __proto__ key stays data", async () => {
  const run = await runWithReply(createCallReply("crm__find", '{"__proto__":{"polluted":true},"q":null}'));
  expect(JSON.stringify(run.sent[0][1])).toBe('{"__proto__":{"polluted":true}}');
  expect({}.polluted).toBeUndefined();
});

describe("a value in a string", () => {
  const properties = {
    parent: { anyOf: [{ $ref: "#/$defs/parent" }, { type: "null" }] },
    rows: { type: "array", items: { $ref: "#/$defs/parent" } },
    count: { type: "integer" },
    text: { type: "string" },
    either: { anyOf: [{ type: "object" }, { type: "string" }] },
  };
  const $defs = { parent: { type: "object", properties: { id: { type: "string" }, top: { type: "boolean" } } } };
  const tools = [{ ...ADD, inputSchema: { type: "object", properties, $defs } }];

  test("is decoded only where the schema accepts no string", async () => {
    const args = {
      parent: '{"id":"1","top":"true"}',
      rows: '["{\\"id\\":\\"2\\"}"]',
      count: "5",
      text: "{}",
      either: "{}",
    };
    const { sent } = await runWithReply(createCallReply("crm__add", args), { tools });
    expect(sent[0][1]).toEqual({
      parent: { id: "1", top: true },
      rows: [{ id: "2" }],
      count: 5,
      text: "{}",
      either: "{}",
    });
  });

  test.each([[{ count: "five" }], [{ count: "1.5" }], [{ parent: '{"id":"1"' }], [{ text: null }]])(
    "%j is not coerced",
    async (args) => {
      const run = await runWithReply(createCallReply("crm__add", args), { tools });
      expect(run.sent).toEqual([]);
      expect(run.getToolResults()[0]).toContain(`/${Object.keys(args)[0]} must be`);
    },
  );
});

test.each(["functions.crm__find", "find", "crm.find", "crm_find", "CRM-Find"])(
  "%s resolves to one tool",
  async (name) => {
    const run = await runWithReply(createCallReply(name));
    expect(run.sent).toEqual([["find", {}]]);
    expect(getReplayedMessage(run).tool_calls[0].function.name).toBe("crm__find");
  },
);

test.each(["find", "crm__fin", "sum up!", "", "constructor"])(
  "%j does not resolve, and the error lists the tool names",
  async (name) => {
    const run = await runWithReply(createCallReply(name), { tools: [FIND, createTool("find", { server: "wiki" })] });
    expect(run).toMatchObject({ status: "succeeded", sent: [], tool_calls: [] });
    expect(run.getToolResults()[0]).toMatch(/No such tool.*crm__find, wiki__find/);
  },
);

test("only empty or colliding ids are rewritten, in call and result alike", async () => {
  const first = createMultiCallReply(
    ["crm__find", { q: "1" }, "c0"],
    ["crm__find", { q: "2" }, "c0"],
    ["crm__find", { q: "3" }, ""],
  );
  const run = await runToCompletion({
    replies: [first, createMultiCallReply(["crm__find", { q: "4" }, "c0"]), "Done."],
  });
  const results = run.requests[2].messages.filter(({ role }) => role === "tool");
  expect(results.map((result) => result.tool_call_id)).toEqual(["c0", "call_1_1", "call_1_2", "call_2_0"]);
  expect(results.map((result) => result.content.at(-3))).toEqual(["1", "2", "3", "4"]);
});

test.each(["length", "content_filter"])("no call runs from a reply that ended with %s", async (finish) => {
  const run = await runWithReply({
    ...createMultiCallReply(["crm__add", { text: "a" }], ["crm__add", '{"text":"b']),
    finish,
  });
  expect(run.sent).toEqual([]);
  expect(run.getToolResults()).toEqual(Array(2).fill(expect.stringContaining("none of it was used")));
});

test("calls run although the reply says stop", async () => {
  expect((await runWithReply(createCallReply("crm__find", {}, { finish: "stop" }))).sent).toHaveLength(1);
});

test.each([
  [{ content: null }, "empty_reply"],
  [{ content: " ", fields: { reasoning_content: "I should search" } }, "empty_reply"],
  [{ content: "Searching.", calls: [] }, "empty_reply"],
  [{ content: "The answer is", finish: "length" }, "model_error"],
  [createCallReply("nope"), "invalid_tool_calls"],
  [createCallReply("crm__add", { text: 1 }), "invalid_tool_calls"],
])("%j gets a correction, then a fallback, and then fails as %s", async (reply, code) => {
  expect((await runWithReply(reply)).output).toBe("Done.");
  const run = await runToCompletion({ replies: [reply], fallbacks: ["pro"] });
  expect(run.requests.map(({ model }) => model)).toEqual([...Array(3).fill("flash"), ...Array(4).fill("pro")]);
  expect(run.error.code).toBe(code);
});

test("a valid call resets the invalid response count", async () => {
  const invalidCalls = ["a", "b", "c"].map((name) => createCallReply(name));
  const run = await runToCompletion({
    replies: [...invalidCalls, createCallReply("crm__find"), ...invalidCalls, "Done."],
  });
  expect(run.status).toBe("succeeded");
});

test("a repeated call with the same result triggers a warning, and then stops the run", async () => {
  const run = await runToCompletion({ replies: [createCallReply("crm__find")] });
  expect(run.requests[3].messages.at(-1).content).toContain("repeating");
  expect(run).toMatchObject({ error: { code: "repeated_call" }, usage: { steps: 5 } });
});

test("a cycle of repeated calls stops the run", async () => {
  const replies = ({ messages }) =>
    createCallReply("crm__find", { q: String(messages.filter(({ role }) => role === "tool").length % 2) });
  expect((await runToCompletion({ replies })).error.code).toBe("repeated_call");
});

test("polling is allowed while the result changes", async () => {
  let percent = 0;
  const run = await runToCompletion({
    replies: createReplySequence(...Array(9).fill(createCallReply("crm__find")), "Done."),
    send: () => `${++percent}%`,
  });
  expect(run.status).toBe("succeeded");
  expect(run.getEvents("model.nudged")).toEqual([]);
});

test("reasoning fields and signatures are replayed unchanged, after a repair and in a later turn", async () => {
  const fields = { reasoning_content: "", reasoning_details: [{ data: "b" }, { data: "a" }] };
  const signature = { extra_content: { google: { thought_signature: "s" } } };
  const reply = { calls: [{ name: "add", args: '{"text":"a",}', fields: signature }], fields };
  const run = await runWithReply(reply, { approval: "ask" });
  run.decideApprovals("approve");
  await run.executeTurn();
  expect(getReplayedMessage(run)).toMatchObject({ ...fields, tool_calls: [signature] });
});

test.each([
  ["9007199254740993.0", []],
  ["1.000000000000000001", []],
  ["1.2345678901234567891e19", []],
  ["0.10000000000000001", [0.1]],
  ["1000000000000000000000", [1e21]],
  ["-0.000", [-0]],
])("the number %s is passed on exactly or not at all", async (number, sent) => {
  const run = await runToCompletion({ replies: [createCallReply("crm__add", `{"text":"a","n":${number}}`), "Done."] });
  expect(run.sent.map(([, { n }]) => n + 0)).toEqual(sent.map((n) => n + 0));
});

test("an identical write is sent until it has succeeded, and no more", async () => {
  const results = [{ status: "error", text: "Busy" }, "Added block 1", "Added block 2"];
  const run = await runToCompletion({
    replies: [...Array(3).fill(createCallReply("crm__add", { text: "a" })), "Done."],
    send: () => results.shift(),
  });
  expect(run.sent).toHaveLength(2);
  expect(run.getToolResults()[2]).toContain("already succeeded");
});

test.each(["enum", "const"])(
  "a long integer in %s is shown exactly, and its rounded value is not sent",
  async (keyword) => {
    const id = JSON.rawJSON("1234567890123456789");
    const properties = { id: { type: "integer", [keyword]: keyword === "enum" ? [id] : id } };
    const run = await runWithReply(createCallReply("crm__add", '{"id":1234567890123456800}'), {
      tools: [{ ...ADD, inputSchema: { type: "object", properties } }],
    });
    expect(JSON.stringify(run.requests[0].tools)).toContain('"enum":[1234567890123456789]');
    expect(run.sent).toEqual([]);
    expect(run.getToolResults()[0]).toContain("1234567890123456789");
  },
);
