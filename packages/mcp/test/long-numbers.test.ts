import { findPreset } from "../src/presets/index.ts";
import { toToolResult } from "../src/results/to-tool-result.ts";
import { createEncodingFetch, decodeResult } from "../src/transports/long-numbers.ts";
import { createConnection, createPoolFixture, createScriptedChild, startHttpMcpServer } from "./pool-fixture.ts";

const ID = "1234567890123456789";
const RECORD = `{"id":${ID},"é":[-9007199254740993,12345678901234567.89,0.30000000000000004,7],"text":"a: ${ID}"}`;
const parseRaw = (json) =>
  JSON.parse(json, (_, value, { source }) => (typeof value === "number" ? JSON.rawJSON(source) : value));

test.each([
  { kind: "stateless", json: true },
  { kind: "stateless" },
  { kind: "stateful" },
  { kind: "sse" },
  { kind: "modern-only" },
])("results, errors and schemas keep every digit over %j", async (options) => {
  const schema = `{"type":"object","properties":{"a":{"enum":[${ID}]},"b":{"const":${ID}},"c":{"maximum":${ID}}}}`;
  const { url } = await startHttpMcpServer({
    ...options,
    tools: [
      { name: "get", inputSchema: parseRaw(schema), run: () => ({ content: [], structuredContent: parseRaw(RECORD) }) },
      {
        name: "fail",
        run: () => Promise.reject(Object.assign(new Error("Locked"), { code: -32602, data: parseRaw(RECORD) })),
      },
    ],
  });
  const run = await createPoolFixture().startRun(createConnection({ url }));

  expect(await run.callTool("get")).toEqual({ status: "ok", text: RECORD });
  expect((await run.callTool("fail")).text).toContain(`"id":"${ID}"`);
  const { a, b, c } = run.tools[0].inputSchema.properties;
  expect(JSON.stringify([a, b])).toBe(`[{"enum":[${ID}]},{"const":${ID}}]`);
  expect(c.maximum).toBe(Number(ID));
});

test("a result keeps every digit over stdio", async () => {
  const child = createScriptedChild(
    `console.log('{"jsonrpc":"2.0","id":' + id + ',"result":' + params.arguments.json + "}")`,
  );
  const run = await createPoolFixture().startRun(createConnection(child));
  const createTextResult = (text) => `{"content":[{"type":"text","text":"${text}"}],"structuredContent":{"id":${ID}}}`;

  for (const [json, expectedText] of [
    [`{"structuredContent":${RECORD}}`, RECORD],
    [`{"structuredContent":${ID}}`, ID],
    [`{"content":[{"type":"row","id":${ID}}]}`, `{"type":"row","id":${ID}}`],
    [createTextResult(`id ${ID}`), `id ${ID}`],
    [createTextResult(`id ${Number(ID)}`), `id ${Number(ID)}\n{"id":${ID}}`],
  ]) {
    expect(await run.callTool("read", { json })).toEqual({ status: "ok", text: expectedText });
  }
});

test.each(["\n", "\r\n", "\r"])("an event stream with %j line endings may be split at any byte", async (lineEnding) => {
  const lines = [
    ": ping",
    "",
    "id: 1",
    'data: {"result":',
    `data: ${RECORD}}`,
    "",
    'data: {"result":{"n":"é"}}',
    "",
    "",
  ];
  const bytes = Buffer.from(lines.join(lineEnding));
  for (const chunkSize of [1, 2, 3, 7, bytes.length]) {
    const chunks = bytes
      .values()
      .toArray()
      .flatMap((_, index) => (index % chunkSize ? [] : [bytes.subarray(index, index + chunkSize)]));
    const headers = { "content-type": "text/event-stream" };
    const response = await createEncodingFetch(async () => new Response(ReadableStream.from(chunks), { headers }))("");
    const text = await new Response(response.body).text();
    const results = text
      .matchAll(/^data: (.*)/gm)
      .map(([, json]) => JSON.stringify(decodeResult(JSON.parse(json).result)));

    expect([...results]).toEqual([RECORD, '{"n":"é"}']);
    expect(text).toMatch(/^id: 1$/m);
    expect(text.endsWith(lineEnding.repeat(2))).toBe(true);
  }
});

test("the Notion preset keeps every digit", () => {
  const text = `{"object":"page","id":"p","properties":{"Account":{"type":"number","number":${ID}}}}`;
  const context = { kind: "read", preset: findPreset("notion"), redact: (value) => value };
  expect(toToolResult({ content: [{ type: "text", text }] }, context).text).toContain(`"Account":${ID}`);
});
