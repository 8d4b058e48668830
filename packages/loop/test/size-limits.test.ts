import { toModelSchema } from "../src/json/schema/model-schema.ts";
import { createCallReply, createMultiCallReply, createTool, runToCompletion } from "./loop-fixture.ts";

const createArray = (length, createItem) => Array.from({ length }, (_, index) => createItem(index));
const createProperties = (count, schema) => Object.fromEntries(createArray(count, (index) => [`p${index}`, schema]));
const nestSchema = (levels, wrapSchema) => createArray(levels, () => 0).reduce(wrapSchema, { type: "string" });

const REQUIRED_CHAIN = nestSchema(8, (additionalProperties) => ({
  type: "object",
  required: [..."abcdefgh"],
  additionalProperties,
}));

test.each([
  ["nested required and additionalProperties", REQUIRED_CHAIN],
  ["a wide allOf", { allOf: createArray(5000, (index) => ({ properties: { [`p${index}`]: {} } })) }],
  [
    "many references to long property names",
    {
      properties: createProperties(500, { $ref: "#/$defs/a" }),
      $defs: { a: { properties: { ["k".repeat(100_000)]: true } } },
    },
  ],
  [
    "a long description copied for each required name",
    { required: createArray(2000, String), additionalProperties: { description: "x".repeat(100_000) } },
  ],
])("a schema with %s is simplified for the model", (_, schema) => {
  const modelSchema = toModelSchema(schema);
  expect(modelSchema.type).toBe("object");
  expect(JSON.stringify(modelSchema).length).toBeLessThanOrEqual(128_000);
});

test("arguments are validated against the original of a simplified schema", async () => {
  const run = await runToCompletion({
    tools: [createTool("find", { inputSchema: REQUIRED_CHAIN })],
    replies: [createCallReply("crm__find", { a: {} }), "No."],
  });
  expect(run.sent).toEqual([]);
  expect(run.getToolResults()[0]).toContain("must have required property 'b'");
});

test("a tool with an oversized schema is omitted, and an oversized description is truncated", async () => {
  const tools = [
    createTool("find", { description: "x".repeat(1_000_000) }),
    createTool("huge", { inputSchema: { type: "object", description: "x".repeat(256_000) } }),
  ];
  const run = await runToCompletion({ tools, request: { tools: ["crm.find", "crm.huge"] }, replies: ["Done."] });
  expect(run.getOfferedNames()).toEqual(["crm__find", "decline"]);
  expect(run.requests[0].tools[0].description).toBe(`${"x".repeat(32_000)}…`);
  expect(run.warnings[0]).toEqual({ code: "tool_unusable", message: expect.stringMatching(/crm.huge .* 256000/) });
});

test("a server's tools past its token limit are omitted", async () => {
  const tools = createArray(200, (index) => createTool(`t${index}`, { description: "x".repeat(32_000) }));
  const run = await runToCompletion({ tools, replies: ["Done."] });
  expect(run.warnings.at(-1)).toEqual({ code: "tool_unusable", message: expect.stringContaining("1500000 tokens") });
});

test("no call of a reply with over 1,000 calls is sent", async () => {
  const calls = createArray(1001, (index) => ["crm__find", { q: String(index) }]);
  const run = await runToCompletion({ replies: [createMultiCallReply(...calls), "No."] });
  expect(run.sent).toEqual([]);
  expect(run.getToolResults()).toEqual([expect.stringContaining("1001 calls")]);
});

test("arguments of over 1,000,000 characters are not sent", async () => {
  const run = await runToCompletion({ replies: [createCallReply("crm__find", { q: "x".repeat(1_000_000) }), "No."] });
  expect(run.sent).toEqual([]);
  expect(run.getToolResults()[0]).toContain("longer than 1000000 characters");
});
