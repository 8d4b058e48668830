import { callTool, GATEWAY_KEY, replyByStep, startGateway } from "../src/index.ts";

let gateway;
beforeAll(async () => {
  gateway = await startGateway({
    reply: replyByStep(callTool("find", {}, { fields: { reasoning_content: "" } }), "Found."),
  });
});
afterAll(() => gateway.close());

const userMessage = { role: "user", content: "Find it" };
const createToolCall = (args = "{}", name = "find") => ({
  id: "c",
  type: "function",
  function: { name, arguments: args },
});
const createAssistantMessage = (...tool_calls) => ({ role: "assistant", content: null, tool_calls });
const createToolMessage = (content = "ok", tool_call_id = "c") => ({ role: "tool", tool_call_id, content });
const createToolsField = (parameters, name = "find") => ({
  tools: [{ type: "function", function: { name, parameters } }],
});
const createToolsWithProperty = (a) => createToolsField({ type: "object", properties: { a } });

async function postChatRequest(body, key = GATEWAY_KEY) {
  const response = await fetch(`${gateway.url}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify({ model: "m", max_tokens: 10, messages: [userMessage], ...body }),
  });
  return { status: response.status, ...(await response.json()) };
}

test("follows its script, and requires reasoning fields to be replayed", async () => {
  const { message } = (await postChatRequest({})).choices[0];
  const toolMessage = createToolMessage("ok", message.tool_calls[0].id);
  expect((await postChatRequest({ messages: [userMessage, message, toolMessage] })).choices[0].message.content).toBe(
    "Found.",
  );
  const stripped = await postChatRequest({
    messages: [userMessage, createAssistantMessage(...message.tool_calls), toolMessage],
  });
  expect(stripped.error.message).toMatch("reasoning_content");
});

test("rejects an invalid key", async () => {
  expect((await postChatRequest({}, "wrong")).status).toBe(401);
});

test.each([
  ["max_tokens", { max_tokens: undefined }],
  ["tool_choice", { tool_choice: "required" }],
  ["1 to 128", { tools: [] }],
  ["illegal function name", createToolsField(undefined, "crm.find")],
  ["missing properties", createToolsField({ type: "object" })],
  ["top level", createToolsField({ type: "object", properties: {}, anyOf: [] })],
  ["missing items", createToolsWithProperty({ type: "array" })],
  ["unresolvable", createToolsWithProperty({ $ref: "#/$defs/gone" })],
  ["not valid JSON", { messages: [userMessage, createAssistantMessage(createToolCall('{"q')), createToolMessage()] }],
  [
    "illegal function name",
    { messages: [userMessage, createAssistantMessage(createToolCall("{}", "functions.find")), createToolMessage()] },
  ],
  [
    "repeated",
    { messages: [userMessage, createAssistantMessage(createToolCall(), createToolCall()), createToolMessage()] },
  ],
  ["without a tool message", { messages: [userMessage, createAssistantMessage(createToolCall()), userMessage] }],
  ["no open tool call", { messages: [userMessage, createToolMessage()] }],
  ["is empty", { messages: [userMessage, createAssistantMessage(createToolCall()), createToolMessage("")] }],
  ["surrogate", { messages: [{ role: "user", content: "😀".slice(0, 1) }] }],
  ["context length", { max_tokens: 1_000_000 }],
])("responds 400 with a message containing %j", async (reason, body) => {
  expect(await postChatRequest(body)).toMatchObject({
    status: 400,
    error: { message: expect.stringContaining(reason) },
  });
});
