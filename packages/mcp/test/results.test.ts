import { randomBytes } from "node:crypto";
import { createRedactor } from "@errand/net";
import fc from "fast-check";
import { renderToolOutput } from "../src/index.ts";
import { toToolResult } from "../src/results/to-tool-result.ts";
import { expectRenderedOutput } from "./expect-rendered.ts";
import { createConnection, createPoolFixture, createScriptedChild, startHttpMcpServer } from "./pool-fixture.ts";

const convertResult = (rawResult, secrets = []) =>
  toToolResult(rawResult, { kind: "read", redact: createRedactor(secrets) });
const renderResult = (rawResult) => expectRenderedOutput(convertResult(rawResult)).text;
const createTextBlock = (text) => ({ type: "text", text });
const data = randomBytes(3000).toString("base64");
const createResourceBlock = (fields) => ({ type: "resource", resource: { uri: "file:///a", ...fields } });

const CASES = [
  [{ content: [createTextBlock("a"), createTextBlock(""), createTextBlock("b")] }, "a\nb"],
  [{ content: [] }, "(no output)"],
  [{ content: [createTextBlock(" \n")] }, "(no output)"],
  [{ content: [{ type: "image", mimeType: "image/png", data }] }, "[image: image/png, 3000 bytes, not shown]"],
  [{ content: [{ type: "audio", mimeType: "audio/wav", data }] }, "[audio: audio/wav, 3000 bytes, not shown]"],
  [{ content: [{ type: "resource_link", uri: "crm://1", name: "Lead" }] }, "[link: crm://1, Lead]"],
  [{ content: [createResourceBlock({ text: "body" })] }, "[resource: file:///a]\nbody"],
  [{ content: [createResourceBlock({ mimeType: "text/csv", blob: btoa("a,b") })] }, "[resource: file:///a]\na,b"],
  [{ content: [createResourceBlock({ blob: data })] }, "[resource: file:///a, 3000 bytes, not shown]"],
  [{ content: [{ type: "chart", points: [1] }] }, '{"type":"chart","points":[1]}'],
  [{ content: [], structuredContent: { n: 0 } }, '{"n":0}'],
  [{ content: [], structuredContent: false }, "false"],
  [{ content: [], structuredContent: null }, "null"],
  [
    { content: [createTextBlock('{ "n": 1, "s": "a\\nb" }')], structuredContent: { n: 1, s: "a\nb" } },
    '{ "n": 1, "s": "a\\nb" }',
  ],
  [{ content: [createTextBlock("Found 1 lead")], structuredContent: { ids: ["L7"] } }, 'Found 1 lead\n{"ids":["L7"]}'],
  [
    { content: [createTextBlock("Done")], structuredContent: { next: null, rows: [] } },
    'Done\n{"next":null,"rows":[]}',
  ],
  [{ content: [], structuredContent: { file: data } }, '{"file":"[binary: 3000 bytes, not shown]"}'],
  [
    { content: [createTextBlock(JSON.stringify({ file: data }))], structuredContent: { file: data } },
    '{"file":"[binary: 3000 bytes, not shown]"}',
  ],
  [{ content: [], structuredContent: { gene: "ACGT".repeat(500) } }, `{"gene":"${"ACGT".repeat(500)}"}`],
];

test.each(["stateless", "modern-only"])("every kind of result from a %s server becomes text", async (kind) => {
  const { url } = await startHttpMcpServer({ kind, json: true });
  const run = await createPoolFixture().startRun(createConnection({ url }));
  for (const [result, expected] of CASES) {
    expect(await run.callTool("reply", { result })).toEqual({ status: "ok", text: expected });
  }
});

test("a result marked as an error keeps both its text and its structured detail", async () => {
  const run = await createPoolFixture().startRun(createConnection({ url: (await startHttpMcpServer()).url }));
  const result = { isError: true, content: [createTextBlock("db down")], structuredContent: { retry: 30 } };

  expect(await run.callTool("reply", { result })).toEqual({ status: "error", text: 'db down\n{"retry":30}' });
  expect((await run.callTool("reply", { result: { isError: true, content: [] } })).text).toContain("error");
});

test("structured rows are kept when the text lists only the first of them", () => {
  const ids = Array.from({ length: 60 }, (_, index) => `row${index}`);
  expect(renderResult({ content: [createTextBlock(ids.slice(0, 40).join())], structuredContent: { ids } })).toContain(
    "row59",
  );
});

test("the output keeps every part unrendered, with secrets redacted outside base64 data", () => {
  const secret = data.slice(0, 12);
  const content = [
    createTextBlock(`token ${secret}`),
    { type: "audio", mimeType: "audio/wav", data },
    { type: "resource_link", uri: `crm://${secret}`, name: "lead", title: "Lead", description: secret },
    createResourceBlock({ mimeType: "text/csv", blob: btoa(`a,${secret}`) }),
    createResourceBlock({ mimeType: "application/pdf", blob: data }),
  ];
  const result = convertResult({ content, structuredContent: { id: "Lead 7", token: secret } }, [secret]);

  expectRenderedOutput(result);
  expect(result.output).toEqual({
    parts: [
      createTextBlock("token [redacted]"),
      { type: "file", kind: "audio", media_type: "audio/wav", data },
      { type: "link", uri: "crm://[redacted]", name: "Lead", description: "[redacted]" },
      { type: "text", text: "a,[redacted]", uri: "file:///a" },
      { type: "file", kind: "resource", media_type: "application/pdf", data, uri: "file:///a" },
      { type: "json", json: '{"id":"Lead 7","token":"[redacted]"}' },
    ],
    placeholders: ["redaction", "binary"],
  });
});

test("structured content is stored with its blobs, and omitted when the text repeats it", () => {
  const json = JSON.stringify({ file: data });
  expect(convertResult({ structuredContent: { file: data } }).output.parts).toEqual([{ type: "json", json }]);
  const repeated = convertResult({ content: [createTextBlock('{"n":1}')], structuredContent: { n: 1 } });
  expect(repeated.output.parts).toEqual([createTextBlock('{"n":1}')]);
});

test.each([
  [{ content: [createTextBlock("hunter"), createTextBlock("22")] }, "hunter\n22", "[redacted]"],
  [
    { structuredContent: { pin: 123456, file: data } },
    "123456",
    '{"pin":[redacted],"file":"[binary: 3000 bytes, not shown]"}',
  ],
])("a secret that cannot be redacted part by part leaves one text part (%#)", (rawResult, secret, expectedText) => {
  expect(convertResult(rawResult, [secret]).output.parts).toEqual([createTextBlock(expectedText)]);
});

test.each([
  [{ content: [createTextBlock("image: postgres:17")] }, ["redaction"]],
  [{ isError: true, content: [createTextBlock("role postgres is missing")] }, ["redaction"]],
  [{ structuredContent: { image: "postgres" } }, ["redaction"]],
  [{ content: [{ type: "image", data }] }, ["binary"]],
  [{ content: [{ type: "chart", data }] }, ["binary"]],
  [{ structuredContent: { data } }, ["binary"]],
  [{ content: [createTextBlock(JSON.stringify({ data }))], structuredContent: { data } }, ["binary"]],
  [{ content: [createTextBlock("")] }, ["empty"]],
  [{ content: [createTextBlock("[redacted] [image: 3 bytes, not shown] (no output)")] }, undefined],
])("the output lists only the placeholders that were inserted (%#)", (rawResult, expectedKinds) => {
  expect(convertResult(rawResult, ["postgres"]).output.placeholders).toEqual(expectedKinds);
});

test("the output lists the placeholders of a preset's rendering and of a JSON-RPC error", async () => {
  const child = createScriptedChild(`const { text, error } = params.arguments;
    if (error) console.log(JSON.stringify({ jsonrpc: "2.0", id, error })); else replyText(text)`);
  const server = { ...child, preset: "notion", env: { PGPASSWORD: "postgres" } };
  const run = await createPoolFixture().startRun(createConnection(server));
  const getPlaceholders = async (args) =>
    (await (await run.connectTool("read", args)).send(new AbortController().signal)).output.placeholders;

  expect(await getPlaceholders({ text: '{"object":"page_markdown","markdown":""}' })).toEqual(["empty"]);
  expect(await getPlaceholders({ text: '{"object":"page_markdown","markdown":"\\u0070ostgres"}' })).toEqual([
    "redaction",
  ]);
  expect(await getPlaceholders({ error: { code: -32602, message: "No role postgres" } })).toEqual(["redaction"]);
  expect(await getPlaceholders({ error: { code: -32602, message: "No role [redacted]" } })).toBeUndefined();
});

test("the output lists a redaction in the stderr of a child that crashed", async () => {
  const child = createScriptedChild('process.stderr.write("No role postgres\\n", () => process.exit(1))');
  const run = await createPoolFixture().startRun(createConnection({ ...child, env: { PGPASSWORD: "postgres" } }));
  expect(await (await run.connectTool("write")).send(new AbortController().signal)).toMatchObject({
    text: expect.stringContaining("No role [redacted]"),
    output: { placeholders: ["redaction"] },
  });
});

test("an unknown preset id renders without a preset", () => {
  const json = '{"object":"error","status":404}';
  expect(renderToolOutput({ parts: [createTextBlock(json)], preset: "removed" })).toBe(json);
  expect(renderToolOutput({ parts: [createTextBlock(json)], preset: "notion" })).toBe("Notion error 404");
});

test("any result renders to non-blank text, which equals the rendering of its output", () => {
  const field = fc.constantFrom("type", "text", "data", "mimeType", "resource", "uri", "blob");
  const value = fc.oneof(fc.jsonValue(), fc.constantFrom("image", "resource", "resource_link"));
  const result = fc.record(
    { content: fc.oneof(fc.jsonValue(), fc.array(fc.dictionary(field, value))), structuredContent: fc.jsonValue() },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(result, (rawResult) => /\S/.test(renderResult(rawResult))),
    { seed: 1, numRuns: 500 },
  );
  const structuredContent = JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`);
  expect(renderResult({ structuredContent })).toContain("nested too deeply");
});

test("a large result arrives complete, and an oversized one fails only its own call", async () => {
  const server = await startHttpMcpServer({ json: true });
  const child = createScriptedChild('replyText("x".repeat(params.arguments.repeat))');
  const streamingServer = await startHttpMcpServer();
  const run = await createPoolFixture().startRun([
    createConnection({ url: server.url }),
    createConnection({ url: streamingServer.url }, { name: "streaming" }),
    createConnection(child, { name: "child" }),
  ]);

  for (const tool of ["crm.echo", "streaming.echo", "child.read"]) {
    const expectedError = { status: "error", text: expect.stringMatching(/32 MiB|larger than/) };
    expect(await run.callTool(tool, { text: "x", repeat: 34_000_000 })).toEqual(expectedError);
    expect((await run.callTool(tool, { text: "x", repeat: 5_000_000 })).text).toHaveLength(5_000_000);
  }
  expect([server.calls.length, streamingServer.calls.length]).toEqual([2, 2]);
});

test("a child may log to stdout between its messages", async () => {
  const child = createScriptedChild('console.log("working…"); console.log(\'{"level":30}\'); replyText("done")');
  expect(await (await createPoolFixture().startRun(createConnection(child))).callTool("read")).toEqual({
    status: "ok",
    text: "done",
  });
});
