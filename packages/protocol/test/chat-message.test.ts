import fc from "fast-check";
import { AssistantMessage, fromChatMessage, getRefusal, toChatMessage } from "../src/index.ts";

const createFields = (...names) => fc.dictionary(fc.constantFrom(...names), fc.jsonValue({ maxDepth: 2 }));
const toolCall = fc
  .tuple(
    createFields("index", "extra_content"),
    createFields("thought_signature"),
    fc.string(),
    fc.string(),
    fc.string(),
  )
  .map(([fields, functionFields, id, name, args]) => ({
    ...fields,
    id,
    type: "function",
    function: { ...functionFields, name, arguments: args },
  }));
const chatMessage = fc
  .tuple(
    createFields("refusal", "reasoning", "parts", "__proto__"),
    fc.option(fc.string()),
    fc.array(toolCall, { maxLength: 3 }),
  )
  .map(([fields, content, tool_calls]) => ({
    ...fields,
    role: "assistant",
    content,
    ...(tool_calls.length > 0 && { tool_calls }),
  }));
const copyAsJson = (value) => JSON.parse(JSON.stringify(value));

test("any chat message is unchanged by a round trip through the stored form", () => {
  const property = fc.property(chatMessage, (message) => {
    const stored = copyAsJson(fromChatMessage(message, "flash"));
    expect(AssistantMessage.parse(stored)).toMatchObject({ api: "chat", model: "flash" });
    expect(copyAsJson(toChatMessage(stored))).toEqual(copyAsJson(message));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ["No.", "No."],
  ["", undefined],
  [null, undefined],
])("the refusal field %j is read as %j", (refusal, expected) => {
  expect(getRefusal(fromChatMessage({ role: "assistant", content: null, refusal }, "flash"))).toBe(expected);
});
