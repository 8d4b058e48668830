import { MCP_TEST_TOOLS, waitUntil } from "@errand/testkit";
import {
  advanceClock,
  countRequests,
  createConnection,
  createPoolFixture,
  startHttpMcpServer,
} from "./pool-fixture.ts";

const getToolNames = (run) => run.tools.map(({ name }) => name);

test.each(["stateless", "modern-only"])("follows every page of a %s server's list", async (kind) => {
  const server = await startHttpMcpServer({ kind, pageSize: 2 });
  const run = await createPoolFixture().startRun(createConnection({ url: server.url }));
  expect(getToolNames(run)).toEqual(MCP_TEST_TOOLS.map(({ name }) => name));
});

test("stops at a cursor that never advances, and keeps each tool once", async () => {
  const server = await startHttpMcpServer({
    pageSize: 3,
    ignoresCursor: true,
    tools: [..."abac"].map((name) => ({ name })),
  });
  expect(getToolNames(await createPoolFixture().startRun(createConnection({ url: server.url })))).toEqual(["a", "b"]);
  expect(countRequests(server, "tools/list")).toBe(2);
});

test("rejects a list of more than 64 pages", async () => {
  const tools = Array.from({ length: 70 }, (_, index) => ({ name: `t${index}` }));
  const server = await startHttpMcpServer({ json: true, pageSize: 1, tools });
  const { listing } = await createPoolFixture().startRun(createConnection({ url: server.url }));
  expect(listing.unavailable[0].message).toContain("pagination");
});

test.each(["stateless", "modern-only"])(
  "an invalid definition does not affect the other tools of a %s server",
  async (kind) => {
    const tools = [
      { name: "odd_output", outputSchema: { type: "array", items: { $ref: "#/nowhere" } } },
      { name: "no_type", inputSchema: { properties: {} }, description: null, annotations: { readOnlyHint: "yes" } },
      { name: "broken", inputSchema: "a string" },
      { name: "__proto__" },
    ];
    const server = await startHttpMcpServer({ kind, tools });
    const run = await createPoolFixture().startRun(createConnection({ url: server.url }));

    expect(getToolNames(run)).toEqual(["odd_output", "no_type", "__proto__"]);
    expect(run.tools[1]).toMatchObject({ kind: "write", description: "" });
    expect(run.listing.available[0].warnings).toEqual([
      { code: "tool_unusable", message: expect.stringMatching(/Tool 3 .* inputSchema/) },
    ]);
    expect((await run.callTool("odd_output")).status).toBe("ok");
  },
);

test("runs that start together share one request and one set of objects", async () => {
  const server = await startHttpMcpServer();
  const { startRun } = createPoolFixture();
  const createOverridingConnection = () => createConnection({ url: server.url, tools: { echo: { kind: "write" } } });
  const runs = await Promise.all(Array.from({ length: 20 }, () => startRun(createOverridingConnection())));

  expect(countRequests(server, "tools/list")).toBe(1);
  expect(new Set(runs.map(({ listing }) => listing.available[0])).size).toBe(1);
});

test("an expired list is fetched again, and stays the same object unless it changed", async () => {
  const tools = [{ name: "a" }];
  const server = await startHttpMcpServer({ tools });
  const crmConnection = createConnection({ url: server.url });
  const { startRun } = createPoolFixture();
  const firstRun = await startRun(crmConnection);

  advanceClock(61_000);
  expect((await startRun(crmConnection)).listing.available[0]).toBe(firstRun.listing.available[0]);
  expect(countRequests(server, "tools/list")).toBe(2);

  tools.push({ name: "b" });
  advanceClock(61_000);
  expect(getToolNames(await startRun(crmConnection))).toEqual(["a", "b"]);
});

test("a new revision and a shared server's list_changed notification each invalidate the list", async () => {
  const tools = [{ name: "a" }];
  const server = await startHttpMcpServer({ kind: "sse", tools });
  const { startRun } = createPoolFixture();
  const settings = { url: server.url, shared: true };
  jest.spyOn(performance, "now").mockReturnValue(performance.now());
  await startRun(createConnection(settings));

  tools.push({ name: "b" });
  expect(getToolNames(await startRun(createConnection(settings)))).toEqual(["a"]);
  expect(getToolNames(await startRun(createConnection(settings, { revision: 1 })))).toEqual(["a", "b"]);
  await waitUntil(() => server.getSessionCount() === 1);

  tools.push({ name: "c" });
  await server.announceToolsChanged();
  await waitUntil(async () => getToolNames(await startRun(createConnection(settings, { revision: 1 }))).includes("c"));
});

test("a server that stopped while idle is reported unavailable, not served from the cache", async () => {
  const server = await startHttpMcpServer();
  const otherServer = await startHttpMcpServer();
  const connections = [
    createConnection({ url: server.url }),
    createConnection({ url: otherServer.url }, { name: "wiki" }),
  ];
  const { startRun } = createPoolFixture();
  await startRun(connections);
  await server.close();
  advanceClock(3000);

  const { listing } = await startRun(connections);
  expect(listing.available.map(({ server }) => server)).toEqual(["wiki"]);
  expect(listing.unavailable).toEqual([
    { server: "crm", message: expect.stringContaining("ECONNREFUSED"), retryable: true },
  ]);
});

test("inspectServer bypasses the cache, and lists tools without the settings applied", async () => {
  const server = await startHttpMcpServer();
  const crmConnection = createConnection({ url: server.url, tools: { echo: { enabled: false, kind: "write" } } });
  const { pool, startRun } = createPoolFixture();
  await startRun(crmConnection);

  const { status, error, tools } = await pool.inspectServer(crmConnection);
  expect([status, error, countRequests(server, "tools/list")]).toEqual(["connected", null, 2]);
  expect(tools[0]).toMatchObject({ server: "crm", name: "echo", kind: "read" });
});
