import { findSchemaError } from "@errand/testkit";
import fc from "fast-check";
import { countToolTokens } from "../src/index.ts";
import { toModelSchema } from "../src/json/schema/model-schema.ts";
import { assignToolNames } from "../src/tools/names.ts";
import { createCallReply, createMultiCallReply, createTool, FIND, runToCompletion } from "./loop-fixture.ts";

const string = { type: "string" };
const createObjectSchema = (properties, overrides = {}) => ({ type: "object", properties, ...overrides });

describe("the schema that the model sees", () => {
  test.each([
    [{}, createObjectSchema({})],
    [
      createObjectSchema({ a: { type: "array" }, b: { type: "object" } }),
      createObjectSchema({ a: { type: "array", items: {} }, b: createObjectSchema({}) }),
    ],
    [
      createObjectSchema({ a: { $ref: "#/$defs/a~1b" } }, { $schema: "x", $defs: { "a/b": string, unused: string } }),
      createObjectSchema({ a: string }),
    ],
    [
      createObjectSchema({ a: { oneOf: [{ const: "x" }, { const: "y" }], type: "string" } }),
      createObjectSchema({ a: { anyOf: ["x", "y"].map((item) => ({ ...string, enum: [item] })) } }),
    ],
    [
      { allOf: [createObjectSchema({ a: string }, { required: ["a"] }), createObjectSchema({ b: string })] },
      createObjectSchema({ a: string, b: string }, { required: ["a"] }),
    ],
    [
      createObjectSchema({ const: string, $ref: string, title: { ...string, title: "Title" } }),
      createObjectSchema({ const: string, $ref: string, title: string }),
    ],
    [createObjectSchema({ a: { $ref: "http://127.0.0.1:1/a.json" } }), createObjectSchema({ a: {} })],
    [
      createObjectSchema({
        a: { type: "int", description: null, minimum: 0, exclusiveMinimum: true, examples: "x", enum: [] },
      }),
      createObjectSchema({ a: { minimum: 0 } }),
    ],
    [createObjectSchema({}, { required: ["a"] }), createObjectSchema({ a: {} }, { required: ["a"] })],
    [
      createObjectSchema({}, { patternProperties: { "^x": string }, additionalProperties: false }),
      createObjectSchema({}, { additionalProperties: string }),
    ],
    [
      createObjectSchema({
        a: createObjectSchema(
          { kind: string },
          { oneOf: [createObjectSchema({ b: string }), createObjectSchema({ c: string })] },
        ),
      }),
      createObjectSchema({ a: createObjectSchema({ kind: string, b: string, c: string }) }),
    ],
  ])("of %j", (schema, modelSchema) => {
    expect(toModelSchema(schema)).toEqual(modelSchema);
  });

  test("truncates a recursive reference", () => {
    const $defs = { Node: createObjectSchema({ next: { $ref: "#/$defs/Node" } }) };
    expect(toModelSchema(createObjectSchema({ a: { $ref: "#/$defs/Node" } }, { $defs }))).toEqual(
      createObjectSchema({ a: createObjectSchema({ next: createObjectSchema({}) }) }),
    );
  });

  test("stays small when references multiply", () => {
    const createWideSchema = (level) =>
      createObjectSchema(Object.fromEntries([..."abcdefgh"].map((key) => [key, { $ref: `#/$defs/${level + 1}` }])));
    const schema = {
      ...createWideSchema(-1),
      $defs: { ...Array.from({ length: 30 }, (_, level) => createWideSchema(level)) },
    };
    expect(JSON.stringify(toModelSchema(schema)).length).toBeLessThan(40_000);
  });

  test("is acceptable to strict providers, whatever the server sent", () => {
    const { schema } = fc.letrec((tie) => {
      const child = fc.oneof({ maxDepth: 3 }, fc.constantFrom({}, true, string, null), tie("schema"));
      const list = fc.array(child, { maxLength: 2 });
      const map = fc.dictionary(fc.constantFrom("a", "b", "__proto__"), child);
      const type = fc.constantFrom("object", "object", "array", "string", ["object", "null"], ["array", "null"]);
      const $ref = fc.constantFrom("#", "#/$defs/a", "#/properties/b", "#/nowhere", "#/%");
      const keywords = {
        type,
        $ref,
        properties: map,
        $defs: map,
        items: fc.oneof(child, list),
        additionalProperties: child,
      };
      const overrides = { anyOf: list, oneOf: list, allOf: list, required: fc.constant(["a"]), const: fc.constant(1) };
      return { schema: fc.record({ ...keywords, ...overrides }, { requiredKeys: [] }) };
    });
    const property = fc.property(schema, (inputSchema) => {
      const before = JSON.stringify(inputSchema);
      const modelSchema = toModelSchema(inputSchema);
      expect(modelSchema && findSchemaError(modelSchema)).toBeUndefined();
      expect(JSON.stringify(inputSchema)).toBe(before);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test("a root union is flattened for the model, and arguments are checked against the original", async () => {
  const inputSchema = createObjectSchema(
    { a: string, b: string },
    { anyOf: [{ required: ["a"] }, { required: ["b"] }] },
  );
  const run = await runToCompletion({
    tools: [createTool("find", { inputSchema })],
    replies: [createMultiCallReply(["crm__find"], ["crm__find", { b: "x" }]), "Done."],
  });
  expect(run.requests[0].tools[0].parameters).toEqual(
    createObjectSchema({ a: string, b: string }, { description: "Give a, or b." }),
  );
  expect(run.sent).toEqual([["find", { b: "x" }]]);
});

test("a tool that takes no object is omitted with a warning, unless the request excludes it", async () => {
  const tools = [FIND, createTool("odd", { inputSchema: string })];
  const run = await runToCompletion({ tools, replies: ["Done."] });
  expect(run.getOfferedNames()).toEqual(["crm__find", "decline"]);
  expect(run.warnings).toMatchObject([{ code: "tool_unusable" }]);
  expect((await runToCompletion({ tools, request: { tools: ["crm.find"] }, replies: ["Done."] })).warnings).toEqual([]);
});

test("a schema that cannot be compiled leaves the check to the server, with a warning", async () => {
  const tools = [createTool("find", { inputSchema: createObjectSchema({ q: { $ref: "#/nowhere" } }) })];
  const run = await runToCompletion({ tools, replies: [createCallReply("crm__find", { q: 1 }), "Done."] });
  expect(run).toMatchObject({ sent: [["find", { q: 1 }]], warnings: [{ code: "schema_unchecked" }] });
});

test("a preset's shorter schema is the one shown and counted", () => {
  const inputSchema = createObjectSchema({ q: { ...string, description: "x".repeat(400) } });
  expect(countToolTokens(createTool("find", { inputSchema })) - countToolTokens(FIND)).toBeGreaterThan(99);
  expect(countToolTokens(createTool("find", { inputSchema, shownSchema: FIND.inputSchema }))).toBe(
    countToolTokens(FIND),
  );
});

test("names are valid, distinct and independent of order", () => {
  const part = fc.string({
    unit: fc.constantFrom("a", "_", "__", ".", "1", "é", "x".repeat(30)),
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(
    fc.uniqueArray(fc.record({ server: part, name: part }), { selector: JSON.stringify, maxLength: 30 }),
    (tools) => {
      const names = assignToolNames(tools);
      for (const name of names.values()) expect(name).toMatch(/^[A-Za-z_][\w-]{0,63}$/);
      expect(new Set(names.values()).size).toBe(tools.length);
      expect(tools.map((item) => assignToolNames(tools.toReversed()).get(item))).toEqual([...names.values()]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("each of several colliding names reaches its own tool", async () => {
  const names = ["a.find", "a_find", "x".repeat(70)];
  const replies = [({ tools }) => createMultiCallReply(...tools.slice(0, 3).map(({ name }) => [name])), "Done."];
  const run = await runToCompletion({ tools: names.map((name) => createTool(name)), replies });
  expect(run.getOfferedNames()[1]).toBe("crm__a_find");
  expect(run.sent.map(([name]) => name)).toEqual(names);
});

describe("with many tools", () => {
  const filler = Array.from({ length: 300 }, (_, index) =>
    createTool(`report_${index}`, { description: "Gets a page of a report." }),
  );
  const tools = [
    ...filler,
    createTool("createInvoice", { description: "Bills a customer." }),
    createTool("read", { server: "wiki" }),
  ];

  test("a large server is deferred to find_tools, which adds what matches", async () => {
    const replies = [
      createCallReply("find_tools", { query: "creating invoices" }),
      createCallReply("crm__createInvoice"),
      "Done.",
    ];
    const run = await runToCompletion({ tools, replies });
    expect(run.getOfferedNames(0)).toEqual(["wiki__read", "find_tools", "decline"]);
    expect(run.getOfferedNames(1)).toEqual([...run.getOfferedNames(0), "crm__createInvoice"]);
    expect(run.tool_calls).toMatchObject([{ tool: "createInvoice", status: "ok" }]);
  });

  test("exact names load just those tools", async () => {
    const run = await runToCompletion({
      tools,
      replies: [createCallReply("find_tools", { query: "report_7, crm__report_9" }), "Done."],
    });
    expect(run.getOfferedNames().slice(3)).toEqual(["crm__report_7", "crm__report_9"]);
  });

  test("words match in a script without spaces, and a name in one stays readable", async () => {
    const run = await runToCompletion({
      tools: [...tools, createTool("开票", { description: "为客户创建发票" })],
      replies: [createCallReply("find_tools", { query: "创建发票" }), "Done."],
    });
    expect(run.requests[1].tools.slice(3)).toMatchObject([{ description: "开票: 为客户创建发票" }]);
  });

  test("a search never suggests that a tool is missing when it is not", async () => {
    const replies = [
      createMultiCallReply(["find_tools", { query: "wiki__read" }], ["find_tools", { query: "zebra" }]),
      "Done.",
    ];
    const run = await runToCompletion({ tools, replies });
    expect(run.getToolResults()).toEqual(["Now available: wiki__read", expect.stringContaining("createInvoice")]);
  });

  test("find_tools cannot widen the request", async () => {
    const write = createTool("delete_all", { kind: "write" });
    const replies = [createCallReply("find_tools", { query: "delete_all" }), "Done."];
    const run = await runToCompletion({ tools: [...tools, write], request: { read_only: true }, replies });
    expect(run.getOfferedNames()).not.toContain("crm__delete_all");
  });

  test("a required tool is offered eagerly", async () => {
    const run = await runToCompletion({
      tools,
      request: { require_tools: ["crm.report_5"] },
      replies: [createCallReply("crm__report_5"), "Done."],
    });
    expect(run.getOfferedNames(0)).toContain("crm__report_5");
  });

  test("no more are offered than providers accept", async () => {
    const finds = Array.from({ length: 15 }, (_, page) => [
      "find_tools",
      {
        query: filler
          .slice(page * 10, page * 10 + 10)
          .map(({ name }) => name)
          .join(" "),
      },
    ]);
    const run = await runToCompletion({ tools, replies: [createMultiCallReply(...finds), "Done."] });
    expect(run.getOfferedNames()).toHaveLength(128);
    expect(run.getOfferedNames()).toEqual(expect.arrayContaining(["decline", "crm__report_149"]));
  });
});

test("a preset decides which tools are eager, and the rest is named in find_tools", async () => {
  const tools = [createTool("search", { core: true }), createTool("move_page", { core: false })];
  const run = await runToCompletion({ tools, replies: [createCallReply("crm__move_page"), "Done."] });
  expect(run.getOfferedNames(0)).toEqual(["crm__search", "find_tools", "decline"]);
  expect(run.requests[0].tools[1].description).toContain("move_page");
  expect(run.sent).toHaveLength(1);
});
