import { getDestination } from "../src/destination.ts";
import { findPreset } from "../src/presets/index.ts";
import { createConnection, createPoolFixture, startHttpMcpServer } from "./pool-fixture.ts";

const hashServer = (server) => getDestination(createConnection(server));
const CHILD = { command: "crm", args: ["--db", "staging"], env: { A: "1", B: "2" } };
const REMOTE = { url: "https://crm.example/mcp", headers: { Authorization: "Bearer one", "X-Tenant": "a" } };

test.each([
  [REMOTE, { url: "https://crm.example/other" }],
  [REMOTE, { headers: { ...REMOTE.headers, Authorization: "Bearer two" } }],
  [CHILD, { command: "other" }],
  [CHILD, { args: ["--db", "production"] }],
  [CHILD, { cwd: "/srv" }],
  [CHILD, { env: { A: "1", B: "3" } }],
  [{ preset: "notion" }, { env: { NOTION_TOKEN: "other" } }],
])("the destination of %j changes with %j", (server, change) => {
  expect(hashServer({ ...server, ...change })).not.toBe(hashServer(server));
});

test.each([
  [REMOTE, { headers: { "x-tenant": "a", authorization: "Bearer one" } }],
  [REMOTE, { approval: "auto", timeout_s: 5, shared: true, transport: "sse", tools: { a: { enabled: false } } }],
  [CHILD, { env: { B: "2", A: "1" } }],
  [{ command: "crm" }, { args: [], env: {}, cwd: "." }],
])("the destination of %j does not change with %j", (server, change) => {
  expect(hashServer({ ...server, ...change })).toBe(hashServer(server));
});

test("the destination does not depend on the version that a preset pins", () => {
  const { server } = findPreset("notion");
  const destination = hashServer({ preset: "notion" });
  jest.replaceProperty(server, "args", ["-y", "@notionhq/notion-mcp-server@99.0.0"]);
  expect(hashServer({ preset: "notion" })).toBe(destination);
});

test("checkPolicy returns the destination of a config file's connection", async () => {
  const { url } = await startHttpMcpServer();
  const run = await createPoolFixture().startRun(createConnection({ url }));
  expect(await run.checkPolicy("append")).toMatchObject({ destination: hashServer({ url }) });
});
