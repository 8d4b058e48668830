import { checkOutputSchema } from "../src/index.ts";
import { createCallReply, createTool, runToCompletion } from "./loop-fixture.ts";

const COUNT = { type: "object", properties: { n: { type: "integer" } }, required: ["n"], additionalProperties: false };
const CATASTROPHIC = { type: "string", pattern: "^(a+)+$" };
const runWithOutputSchema = (output_schema, ...replies) => runToCompletion({ request: { output_schema }, replies });

/** Each level tries the next one twice. */
function createExponentialSchema(levels) {
  const createNextRef = (level) => ({ $ref: `#/$defs/d${level + 1}` });
  const $defs = Array.from({ length: levels }, (_, level) => [
    `d${level}`,
    { anyOf: [createNextRef(level), createNextRef(level)] },
  ]);
  return { $ref: "#/$defs/d0", $defs: { ...Object.fromEntries($defs), [`d${levels}`]: { type: "boolean" } } };
}

test("the output is the parsed JSON, and tools are still offered", async () => {
  const run = await runWithOutputSchema(COUNT, createCallReply("crm__find"), '{"n": 3}');
  expect(run).toMatchObject({ status: "succeeded", output: { n: 3 } });
  expect(run.requests[0].messages[0].content).toContain(JSON.stringify(COUNT));
});

test.each(['```json\n{"n":3}\n```', 'Here it is:\n```\n{"n":3}\n```\nBye.', '{"n":3,}'])(
  "%j needs no second call",
  async (text) => {
    const run = await runWithOutputSchema(COUNT, text);
    expect(run).toMatchObject({ output: { n: 3 }, usage: { steps: 1 } });
    expect(run.getRepairs()).toHaveLength(1);
  },
);

test.each([
  [{ type: "integer" }, "0", 0],
  [{ type: "boolean" }, "false", false],
  [{ type: "string" }, "plain words", "plain words"],
  [{ type: "array", items: [{ type: "string" }] }, '["a"]', ["a"]],
])("%j accepts %s", async (schema, text, output) => {
  expect(await checkOutputSchema(schema, "key_a")).toBeNull();
  expect(await runWithOutputSchema(schema, text)).toMatchObject({ status: "succeeded", output });
});

test("an invalid answer gets a correction message with the validation errors", async () => {
  const run = await runWithOutputSchema(COUNT, '{"n":"three","extra":1}', '{"n":3}');
  expect(run.output).toEqual({ n: 3 });
  expect(run.requests[1].messages.at(-1).content).toMatch(/additional properties \("extra"\).*\/n must be integer/);
});

test.each([
  [COUNT, "Three."],
  [COUNT, '{"n":12345678901234567891}'],
  [COUNT, '```\n{"n":1}\n``` or ```\n{"n":2}\n```'],
  [{ type: "string", format: "date" }, '"tomorrow"'],
  [{ type: "object", required: ["toString"] }, "{}"],
  [{ ...COUNT, $async: true }, "{}"],
])("%j never accepts %s, and repair is bounded", async (schema, text) => {
  expect(await runWithOutputSchema(schema, text)).toMatchObject({
    output: null,
    error: { code: "invalid_output" },
    usage: { steps: 4 },
  });
});

test.each([
  [{ type: "objekt" }, /not a valid JSON Schema/],
  [{ properties: { a: "string" } }, /not a valid JSON Schema/],
  [{ pattern: "(" }, /cannot be compiled/],
  [{ $ref: "http://127.0.0.1:1/schema.json" }, /cannot be compiled/],
  [{ allOf: [{ $ref: "#" }] }, /infinitely recursive/],
  [createExponentialSchema(40), /too long/],
  [{ description: "x".repeat(70_000) }, /longer than/],
  [Array.from({ length: 100 }).reduce((items) => ({ items }), {}), /nested/],
])("unusable schema %# is rejected with the reason", async (schema, reason) => {
  expect(await checkOutputSchema(schema, "key_a")).toMatch(reason);
});

test("two schemas with one $id do not conflict", async () => {
  expect((await runWithOutputSchema({ $id: "urn:x:a", type: "integer" }, "1")).output).toBe(1);
  expect((await runWithOutputSchema({ $id: "urn:x:a", type: "boolean" }, "true")).output).toBe(true);
});

test.each([
  [CATASTROPHIC, `"${"a".repeat(60)}!"`],
  [createExponentialSchema(40), "1"],
])("schema %# cannot hang the worker", async (schema, text) => {
  expect((await runWithOutputSchema(schema, text)).error).toEqual({
    code: "invalid_output",
    message: expect.stringContaining("too long"),
  });
});

test.each([
  [{ type: "object", properties: { q: CATASTROPHIC } }],
  [{ type: "object", properties: { q: { $ref: "#/$defs/slow" } }, $defs: { slow: CATASTROPHIC } }],
  [{ type: "object", properties: { q: { $ref: "#slow" } }, $defs: { slow: { ...CATASTROPHIC, $anchor: "slow" } } }],
  [{ ...createExponentialSchema(40), $ref: undefined, type: "object", properties: { q: { $ref: "#/$defs/d0" } } }],
])("a server's input schema %# cannot hang the worker", async (inputSchema) => {
  const run = await runToCompletion({
    tools: [createTool("find", { inputSchema })],
    replies: [createCallReply("crm__find", { q: `${"a".repeat(60)}!` }), "No."],
  });
  expect(run.sent).toEqual([]);
  expect(run.getToolResults()[0]).toContain("too long");
});

test("a schema too large for the event loop is still checked and enforced", async () => {
  const schema = { ...COUNT, description: "x".repeat(60_000) };
  expect(await checkOutputSchema(schema, "key_a")).toBeNull();
  expect(await checkOutputSchema({ ...schema, type: "objekt" }, "key_a")).toMatch(/not a valid JSON Schema/);
  const run = await runWithOutputSchema(schema, '{"n":"three"}', '{"n":3}');
  expect(run.output).toEqual({ n: 3 });
  expect(run.requests[1].messages.at(-1).content).toContain("/n must be integer");
});

test("one key's slow schemas are not all checked before another key's", async () => {
  const finishedKeys = [];
  const checkSchema = async (schema, key) => {
    const problem = await checkOutputSchema({ ...schema, description: "x".repeat(40_000) }, key);
    finishedKeys.push(key);
    return problem;
  };
  const slowChecks = Array.from({ length: 20 }, () => checkSchema(createExponentialSchema(40), "key_a"));
  expect(await checkSchema(COUNT, "key_b")).toBeNull();
  for (const problem of await Promise.all(slowChecks)) expect(problem).toMatch(/too long/);
  expect(finishedKeys.at(-1)).toBe("key_a");
});

test("an answer with millions of validation errors fails the run", async () => {
  const schema = { items: { allOf: Array(300).fill({ type: "string" }) } };
  const run = await runWithOutputSchema(schema, JSON.stringify(Array(100_000).fill(0)));
  expect(run.error).toEqual({ code: "invalid_output", message: expect.stringContaining("too long") });
});
