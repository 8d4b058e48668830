import { toChatMessage } from "@errand/protocol";
import { callTool, createRawReply, GATEWAY_MODEL, replyByStep, replyWithText } from "@errand/testkit";
import fc from "fast-check";
import { completeWithReply, createModelFixture, ESTIMATED_CHARGE } from "./model-fixture.ts";

const createChoiceReply = (choice, rest = {}) => createRawReply(200, { choices: [choice], ...rest });

test("a reply names its model, provider and generation", async () => {
  expect(await completeWithReply(replyWithText("Hi", { model: "other/model" }))).toMatchObject({
    type: "model.replied",
    message: { role: "assistant", api: "chat", model: GATEWAY_MODEL, parts: [{ type: "text", text: "Hi" }] },
    finish_reason: "stop",
    model: "other/model",
    provider: "Mock",
    generation_id: "gen-0",
  });
});

test("reasoning and signatures are resent unchanged after being stored", async () => {
  const fields = { reasoning_content: "", reasoning_details: [{ data: "b" }, { data: "a" }] };
  const calls = [{ name: "find", fields: { extra_content: { google: { thought_signature: "s" } } } }];
  const { complete } = await createModelFixture({ reply: replyByStep({ fields, calls }, "Found") });
  const { message } = JSON.parse(JSON.stringify(await complete()));
  const result = { role: "tool", tool_call_id: toChatMessage(message).tool_calls[0].id, content: "ok" };
  const second = await complete({ messages: [{ role: "user", content: "Hello" }, message, result] });
  expect(toChatMessage(second.message).content).toBe("Found");
});

test("nonstandard message formats are normalized", async () => {
  const content = [
    { type: "thinking", text: "hm" },
    { type: "text", text: "a" },
    { type: "text", text: "b" },
  ];
  const tool_calls = [{ function: { name: "find", arguments: { q: 1 } } }, null, { id: "c", function: { name: "x" } }];
  expect(
    toChatMessage((await completeWithReply(createChoiceReply({ message: { content, tool_calls } }))).message),
  ).toEqual({
    role: "assistant",
    content: "ab",
    tool_calls: [
      { id: "", type: "function", function: { name: "find", arguments: '{"q":1}' } },
      { id: "c", type: "function", function: { name: "x", arguments: "" } },
    ],
  });
  const empty = await completeWithReply(
    createChoiceReply({ message: { tool_calls: [] }, finish_reason: "tool_calls" }),
  );
  expect([toChatMessage(empty.message), empty.finish_reason]).toEqual([
    { role: "assistant", content: null },
    "tool_calls",
  ]);
});

test.each([
  [299, "tool_calls"],
  [300, "length"],
  [301, "length"],
  [5000, "tool_calls"],
])("%d output tokens with max_output_tokens 300 finish as %s", async (completion_tokens, expected) => {
  const reply = callTool("find", '{"q":"ab', { usage: { prompt_tokens: 10, completion_tokens } });
  expect((await completeWithReply(reply, { config: { max_output_tokens: 300 } })).finish_reason).toBe(expected);
});

test("a native finish reason for truncation is mapped to length", async () => {
  const choice = { message: { content: "a" }, finish_reason: "stop", native_finish_reason: "MAX_TOKENS" };
  expect((await completeWithReply(createChoiceReply(choice))).finish_reason).toBe("length");
});

test.each([
  ["no choices", { choices: [] }],
  ["null choices", { choices: null }],
  ["a null message", { choices: [{ message: null }] }],
  [
    "an interrupted reply",
    { choices: [{ message: { content: "Ha" }, finish_reason: "insufficient_system_resource" }] },
  ],
  ["an empty body", ""],
  ["a web page", "<html>Sign in</html>"],
  ["null", "null"],
])("a 200 with %s is a transient error, charged the estimate", async (_, body) => {
  expect(await completeWithReply(createRawReply(200, body, { "x-generation-id": "gen-h" }))).toMatchObject({
    error: { kind: "transient" },
    generation_id: "gen-h",
    ...ESTIMATED_CHARGE,
  });
});

test("any JSON in any field gives a valid event with consistent tokens", async () => {
  const { gateway, complete } = await createModelFixture();
  const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(5000));
  const createPartialRecord = (shape) =>
    fc.oneof({ arbitrary: fc.record(shape, { requiredKeys: [] }), weight: 5 }, anyValue);
  const call = createPartialRecord({
    id: anyValue,
    function: createPartialRecord({ name: anyValue, arguments: anyValue }),
  });
  const choice = createPartialRecord({
    message: createPartialRecord({ content: anyValue, tool_calls: fc.array(call) }),
    finish_reason: anyValue,
  });
  const usage = createPartialRecord({
    ...{
      prompt_tokens: anyValue,
      completion_tokens: anyValue,
      total_tokens: anyValue,
      cost: anyValue,
      prompt_cache_hit_tokens: anyValue,
    },
    prompt_tokens_details: createPartialRecord({ cached_tokens: anyValue, cache_write_tokens: anyValue }),
    completion_tokens_details: createPartialRecord({ reasoning_tokens: anyValue }),
  });
  const error = createPartialRecord({
    code: anyValue,
    message: anyValue,
    metadata: anyValue,
    availability: createPartialRecord({ retry_after: anyValue }),
  });
  const body = createPartialRecord({
    choices: fc.array(choice, { maxLength: 2 }),
    usage,
    error,
    model: anyValue,
    id: anyValue,
  });
  const expectConsistentUsage = async (status, json) => {
    gateway.reply = () => createRawReply(status, JSON.stringify(json));
    const { usage, cost } = await complete();
    expect(usage.cached_input_tokens).toBeLessThanOrEqual(usage.input_tokens);
    expect(usage.reasoning_tokens).toBeLessThanOrEqual(usage.output_tokens);
    expect(cost.nanos ?? 0).toBeGreaterThanOrEqual(0);
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(200, 200, 200, 400), body, expectConsistentUsage), {
    seed: 7,
    numRuns: 400,
  });
});

test("arguments sent as an object keep every digit", async () => {
  const argumentTexts = ['{"id":9007199254740993,"arguments":{"ids":[-18446744073709551615],"note":"} \\" {"}}', "{}"];
  const content = 'Not a call: {"arguments": {';
  const calls = argumentTexts.map((text) => `{"function": {"arguments" : ${text}, "name": "delete"}}`);
  const body = `{"choices": [{"message": {"content": ${JSON.stringify(content)}, "tool_calls": [${calls}]}}]}`;
  const message = toChatMessage((await completeWithReply(createRawReply(200, body))).message);
  expect(message.tool_calls.map((call) => call.function.arguments)).toEqual(argumentTexts);
  expect(message.content).toBe(content);
});

test("long numbers outside object arguments are parsed as numbers", async () => {
  const toolCall = '{"function": {"name": "delete", "arguments": {"id": 9007199254740993}}}';
  const usage = '{"prompt_tokens": 10, "completion_tokens": 5, "cost": 0.00012300000000000001}';
  const body = `{"choices": [{"message": {"tool_calls": [${toolCall}]}}], "usage": ${usage}}`;
  expect(await completeWithReply(createRawReply(200, body))).toMatchObject({
    message: { parts: [{ type: "tool_call", arguments: '{"id":9007199254740993}' }] },
    usage: { input_tokens: 10, output_tokens: 5 },
    cost: { nanos: 123_000, source: "reported" },
  });
});
