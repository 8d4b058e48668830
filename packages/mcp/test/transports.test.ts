import { startMcpServer } from "@errand/testkit";
import {
  advanceClock,
  countRequests,
  createChildServer,
  createConnection,
  createPoolFixture,
  startHttpMcpServer,
} from "./pool-fixture.ts";

test.each([
  ["stateless", false],
  ["stateless", true],
  ["stateful", false],
  ["stateful", true],
  ["sse", false],
  ["modern", false],
  ["modern-only", false],
])("lists and calls tools on a %s HTTP server (JSON replies: %s), with its headers", async (kind, json) => {
  const server = await startHttpMcpServer({
    kind,
    json,
    authorize: (headers) => headers["x-api-key"] === "key-of-crm",
  });
  const run = await createPoolFixture().startRun(
    createConnection({ url: server.url, headers: { "X-API-Key": "key-of-crm" } }),
  );

  expect(await run.callTool("echo", { text: "héllo ☃" })).toEqual({ status: "ok", text: "héllo ☃" });
  expect(await run.callTool("append", { text: "a" })).toEqual({ status: "ok", text: "Stored note 1" });
  expect(server.calls.map(({ tool }) => tool)).toEqual(["echo", "append"]);
  expect(countRequests(server, "initialize") === 0).toBe(kind.startsWith("modern"));
});

test.each([
  ["legacy", 1],
  ["modern", 1],
  ["modern-only", 2],
])("connects to a %s child process, and detects its protocol era only once", async (kind, initialStartCount) => {
  const server = createChildServer({ kind });
  const { startRun } = createPoolFixture();
  for (const extraStartCount of [0, 1]) {
    const run = await startRun(createConnection(server.config));
    expect(await run.callTool("echo", { text: "héllo ☃" })).toEqual({ status: "ok", text: "héllo ☃" });
    await run.close();
    expect(server.getStartedPids()).toHaveLength(initialStartCount + extraStartCount);
  }
});

test.each(["stateful", "sse"])("probes a %s server once, however many sessions follow", async (kind) => {
  const server = await startHttpMcpServer({ kind });
  const { startRun } = createPoolFixture();
  for (let runIndex = 0; runIndex < 3; runIndex++) {
    const run = await startRun(createConnection({ url: server.url }));
    expect((await run.callTool("echo", { text: "x" })).status).toBe("ok");
    await run.close();
  }
  expect(countRequests(server, "server/discover")).toBe(1);
});

test("an explicit transport is the only one tried", async () => {
  const server = await startHttpMcpServer({ kind: "sse" });
  const { pool } = createPoolFixture();

  expect((await pool.inspectServer(createConnection({ url: server.url, transport: "sse" }))).status).toBe("connected");
  expect(countRequests(server, "server/discover")).toBe(0);
  expect(
    await pool.inspectServer(createConnection({ url: server.url, transport: "http" }, { revision: 1 })),
  ).toMatchObject({
    status: "unreachable",
    error: expect.stringContaining("HTTP 405"),
  });
});

test.each([
  ["modern-only", "stateless"],
  ["modern-only", "stateful"],
  ["stateful", "modern-only"],
  ["stateless", "modern-only"],
  ["stateless", "stateful"],
  ["sse", "modern-only"],
])("follows a server that is redeployed from %s to %s", async (oldKind, newKind) => {
  const oldServer = await startMcpServer({ kind: oldKind });
  const crmConnection = createConnection({ url: oldServer.url });
  const { startRun } = createPoolFixture();
  await (await startRun(crmConnection)).callTool("echo");
  await oldServer.close();
  const server = await startHttpMcpServer({ kind: newKind, port: oldServer.port });
  advanceClock(3000);

  expect((await (await startRun(crmConnection)).callTool("append", { text: "a" })).status).toBe("ok");
  expect(server.calls).toHaveLength(1);
});

test("mirrors the arguments that a modern server requires as headers", async () => {
  const inputSchema = { type: "object", properties: { region: { type: "string", "x-mcp-header": "Region" } } };
  const server = await startHttpMcpServer({ kind: "modern-only", tools: [{ name: "deploy", inputSchema }] });
  const run = await createPoolFixture().startRun(createConnection({ url: server.url }));

  expect((await run.callTool("deploy", { region: "north" })).status).toBe("ok");
  expect(server.requests.at(-1).headers["mcp-param-region"]).toBe("north");
});

test("only connections made through the API pass the address guard", async () => {
  const server = await startHttpMcpServer();
  const apiConnection = createConnection({ url: server.url }, { origin: "api" });

  expect((await createPoolFixture().startRun(apiConnection)).listing.unavailable).toEqual([
    { server: "crm", message: expect.stringContaining("127.0.0.1"), retryable: false },
  ]);
  expect(server.requests).toEqual([]);
  expect((await createPoolFixture({ allow: ["127.0.0.1"] }).pool.inspectServer(apiConnection)).status).toBe(
    "connected",
  );
});
