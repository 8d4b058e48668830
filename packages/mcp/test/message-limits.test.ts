import { checkEventValueCount, checkValueCount } from "../src/transports/message-limits.ts";
import { createConnection, createPoolFixture, createScriptedChild, startHttpMcpServer } from "./pool-fixture.ts";

const createTools = (length, fields) => Array.from({ length }, (_, index) => ({ name: `t${index}`, ...fields }));

test.each([
  [{ json: true, pageSize: 2000, tools: createTools(5001) }, "more than 5000 tools"],
  [{ json: true, pageSize: 1, tools: createTools(5, { description: "x".repeat(1_000_000) }) }, "4194304 characters"],
  [{ json: true, tools: createTools(1, { inputSchema: { enum: Array(200_000).fill(0) } }) }, "200000 JSON values"],
  [{ tools: createTools(1, { inputSchema: { enum: Array(200_000).fill(0) } }) }, "200000 JSON values"],
])("oversized tool list %# makes its server unavailable, with the limit", async (options, message) => {
  const server = await startHttpMcpServer(options);
  const { listing } = await createPoolFixture().startRun(createConnection({ url: server.url }));
  expect(listing.unavailable[0].message).toContain(message);
});

test("a child's message with too many values fails the call", async () => {
  const child = createScriptedChild("console.log(JSON.stringify(Array(200_001).fill(0)))");
  const run = await createPoolFixture().startRun(createConnection(child));
  expect(await run.callTool("read")).toMatchObject({
    status: "error",
    text: expect.stringContaining("200000 JSON values"),
  });
});

test("only the values outside strings count", () => {
  const text = '",[{\\'.repeat(200_000);
  expect(() => checkValueCount(JSON.stringify([text, ...Array(199_999).fill(0)]))).not.toThrow();
  expect(() => checkValueCount(JSON.stringify([text, ...Array(200_000).fill(0)]))).toThrow("200000 JSON values");
  expect(() => checkEventValueCount(`: "\ndata: [${"0,".repeat(200_000)}0]\n\n`)).toThrow("200000 JSON values");
});
