import { createConnection, createPoolFixture, startHttpMcpServer } from "./pool-fixture.ts";

test("approval defaults to auto for reads and ask for writes, and settings override it", async () => {
  const { url } = await startHttpMcpServer();
  const tools = { notes: { kind: "write" }, reply: { approval: "ask" }, env: { enabled: false } };
  const run = await createPoolFixture().startRun(createConnection({ url, tools }));

  expect(run.tools.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    "echo read",
    "append write",
    "notes write",
    "reply read",
  ]);
  expect(await run.checkPolicy("echo")).toMatchObject({ allowed: true, kind: "read", approval: "auto" });
  expect(await run.checkPolicy("notes")).toMatchObject({ kind: "write", approval: "ask" });
  expect(await run.checkPolicy("reply")).toMatchObject({ kind: "read", approval: "ask" });
  expect(await run.checkPolicy("append")).toMatchObject({
    approval: "ask",
    setting: "servers.crm.tools.append.approval",
  });
});

test("a change of settings applies to the next call of an active run", async () => {
  const server = await startHttpMcpServer();
  const { url } = server;
  let currentConnection = createConnection({ url, tools: { append: { kind: "read" } } });
  const run = await createPoolFixture().startRun(currentConnection, async () => currentConnection);

  currentConnection = createConnection({ url });
  expect(await run.checkPolicy("append")).toMatchObject({ kind: "write", approval: "ask" });
  currentConnection = createConnection({ url, approval: "auto" });
  expect(await run.checkPolicy("append")).toMatchObject({ kind: "write", approval: "auto" });

  for (const [changedConnection, reason] of [
    [createConnection({ url, tools: { append: { enabled: false } } }), "switched off"],
    [createConnection({ url }, { blockedReason: "custom servers are off" }), "custom servers are off"],
    [undefined, "was removed"],
  ]) {
    currentConnection = changedConnection;
    const expectedReason = expect.stringContaining(reason);
    expect(await run.checkPolicy("append")).toEqual({ allowed: false, status: "denied", reason: expectedReason });
    expect(await run.connectTool("append")).toEqual({ ready: false, reason: expectedReason });
  }
  expect(server.calls).toEqual([]);
});

test("new credentials are used from the next call on", async () => {
  const server = await startHttpMcpServer({ kind: "stateful" });
  const createConnectionWithKey = (key, revision) =>
    createConnection({ url: server.url, headers: { "x-api-key": key } }, { revision });
  let currentConnection = createConnectionWithKey("old", 0);
  const run = await createPoolFixture().startRun(currentConnection, async () => currentConnection);
  await run.callTool("echo");

  currentConnection = createConnectionWithKey("new", 1);
  await run.callTool("echo");
  const calls = server.requests.filter(({ method }) => method === "tools/call");
  expect(calls.map(({ headers }) => headers["x-api-key"])).toEqual(["old", "new"]);
});

test("a blocked connection is permanently unavailable, and is not contacted", async () => {
  const server = await startHttpMcpServer();
  const { listing } = await createPoolFixture().startRun(
    createConnection({ url: server.url }, { blockedReason: "it is switched off" }),
  );

  expect(listing.unavailable).toEqual([{ server: "crm", message: expect.stringContaining("off"), retryable: false }]);
  expect(server.requests).toEqual([]);
});

test("nothing is allowed while the settings cannot be read", async () => {
  const { url } = await startHttpMcpServer();
  let isStoreDown = false;
  const getCurrentConnection = async (unchangedConnection) =>
    isStoreDown ? Promise.reject(new Error("Redis is unavailable")) : unchangedConnection;
  const { startRun } = createPoolFixture();
  const run = await startRun(createConnection({ url }), getCurrentConnection);
  isStoreDown = true;

  expect(await run.checkPolicy("echo")).toMatchObject({ allowed: false, status: "error" });
  expect((await startRun(createConnection({ url }), getCurrentConnection)).listing.unavailable).toMatchObject([
    { retryable: true },
  ]);
});

test("settings for a tool that the server lacks produce a warning", async () => {
  const { url } = await startHttpMcpServer();
  const { listing } = await createPoolFixture().startRun(
    createConnection({ url, tools: { apend: { enabled: false } } }),
  );
  expect(listing.available[0].warnings).toEqual([
    { code: "tool_not_found", message: expect.stringContaining('"apend"') },
  ]);
});

test.each(["ehco_all", "EchoAll", "echo-all", "crm.echo_all", "crm__echo_all"])(
  "enabled: false under the misspelled name %s disables the intended tool",
  async (name) => {
    const { url } = await startHttpMcpServer({ tools: [{ name: "echo_all" }, { name: "echo_one" }] });
    const run = await createPoolFixture().startRun(createConnection({ url, tools: { [name]: { enabled: false } } }));
    expect(run.tools.map(({ name }) => name)).toEqual(["echo_one"]);
    expect(run.listing.available[0].warnings).toEqual([
      { code: "tool_not_found", message: expect.stringContaining('its restrictions apply to "echo_all"') },
    ]);
  },
);

test("a misspelled name restricts the intended tool, never permits, and yields to the tool's own setting", async () => {
  const { url } = await startHttpMcpServer();
  const tools = {
    eco: { approval: "ask" },
    note: { kind: "write" },
    apend: { approval: "auto", kind: "read" },
    repl: { enabled: false },
    reply: { enabled: true },
    removed_tool: { enabled: false },
  };
  const run = await createPoolFixture().startRun(createConnection({ url, tools }));

  expect(await run.checkPolicy("echo")).toMatchObject({ kind: "read", approval: "ask" });
  expect(await run.checkPolicy("notes")).toMatchObject({ kind: "write", approval: "ask" });
  expect(await run.checkPolicy("append")).toMatchObject({ kind: "write", approval: "ask" });
  expect(run.tools.map(({ name }) => name)).toEqual(["echo", "append", "notes", "reply", "env"]);
});

test("a preset corrects a tool's kind, adds its notes and renders its results", async () => {
  const failure = JSON.stringify({ object: "error", status: 404, code: "object_not_found", message: "No such page" });
  const { url } = await startHttpMcpServer({ tools: [{ name: "API-post-search", run: () => failure }] });
  const run = await createPoolFixture().startRun(createConnection({ url, preset: "notion" }));

  expect(await run.checkPolicy("API-post-search")).toMatchObject({ kind: "read", approval: "auto" });
  expect(run.listing.available[0].notes).toEqual(expect.any(String));
  expect(await run.callTool("API-post-search")).toEqual({
    status: "error",
    text: expect.stringContaining("No such page"),
  });
});

test.each([
  [{ preset: "nootion" }, "Unknown preset"],
  [{}, "no `url` and no `command`"],
  [{ command: "errand-no-such-command" }, '"errand-no-such-command": no such command'],
  [{ command: "node", cwd: "/errand/no/such/directory" }, "no directory"],
  [{ command: "node", args: ["a\0b"] }, "Could not start"],
  [{ url: "http://127.0.0.1:1/", headers: { "x-key": "two\nlines" } }, 'header "x-key"'],
])("a server configured as %j is permanently unavailable, with the cause", async (server, cause) => {
  expect((await createPoolFixture().startRun(createConnection(server))).listing.unavailable).toEqual([
    { server: "crm", message: expect.stringContaining(cause), retryable: false },
  ]);
});

test("idempotent is the server's hint unless a preset corrects it, and repeatable is the setting", async () => {
  const annotations = { idempotentHint: true };
  const { url } = await startHttpMcpServer({
    tools: [
      { name: "put", annotations },
      { name: "set", annotations },
      { name: "API-post-page", annotations },
      { name: "press" },
    ],
  });
  const tools = { set: { repeatable: false }, press: { repeatable: true } };
  const run = await createPoolFixture().startRun(createConnection({ url, tools, preset: "notion" }));

  expect(run.tools.map(({ name, idempotent, repeatable }) => [name, idempotent, repeatable])).toEqual([
    ["put", true, undefined],
    ["set", true, false],
    ["API-post-page", false, undefined],
    ["press", undefined, true],
  ]);
});
