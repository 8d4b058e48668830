import { waitUntil } from "@errand/testkit";
import { expectRenderedOutput } from "./expect-rendered.ts";
import {
  countRequests,
  createChildServer,
  createConnection,
  createPoolFixture,
  createScriptedChild,
  neverAbortedSignal,
  startHttpMcpServer,
} from "./pool-fixture.ts";

const SERVER_KINDS = ["stateless", "stateful", "sse", "modern-only"];

describe.each(SERVER_KINDS)("on a %s server", (kind) => {
  test.each(["drop", "http-500", "crash"])("a %s leaves a write unknown, and a read is retried", async (fault) => {
    const server = await startHttpMcpServer({ kind });
    // `timeout_s` exceeds the test timeout, so the failure must be detected without a timeout.
    const connection = createConnection({ url: server.url, timeout_s: 600 });
    const { startRun } = createPoolFixture();
    const run = await startRun(connection);

    server.failNext(fault);
    expect((await run.callTool("append", { text: "a" })).status).toBe("unknown");
    // A new run, since a read is not retried once the state of its session is lost.
    const nextRun = await startRun(connection);
    server.failNext(fault);
    expect(await nextRun.callTool("echo", { text: "b" })).toEqual({ status: "ok", text: "b" });
    expect(server.calls.map(({ tool }) => tool)).toEqual(["append", "echo", "echo"]);
  });

  test("a write to a stopped server is an error, since it was never sent", async () => {
    const server = await startHttpMcpServer({ kind });
    const run = await createPoolFixture().startRun(createConnection({ url: server.url }));
    const toolConnection = await run.connectTool("append", { text: "a" });
    await server.close();
    // After this read the pool has detected that its keep-alive sockets are closed.
    expect((await run.callTool("echo")).status).not.toBe("ok");

    expect(expectRenderedOutput(await toolConnection.send(neverAbortedSignal))).toEqual({
      status: "error",
      text: expect.stringContaining("not carried out"),
      unreachable: true,
    });
  });
});

test("a read that keeps failing is attempted three times", async () => {
  const server = await startHttpMcpServer();
  const run = await createPoolFixture().startRun(createConnection({ url: server.url }));

  expect(await run.callTool("echo", { fault: "http-500" })).toEqual({
    status: "error",
    text: expect.stringMatching("500"),
  });
  expect(server.calls).toHaveLength(3);
});

test.each([
  ["stateful", 404],
  ["stateful", 400],
  ["sse", 404],
])(
  "a %s server whose unused session expired (%d) receives the write once, in a new session",
  async (kind, lostSessionStatus) => {
    const server = await startHttpMcpServer({ kind, lostSessionStatus });
    const run = await createPoolFixture().startRun(createConnection({ url: server.url }));
    const { sessionId } = await run.connectTool("append");
    server.clearSessions();

    expect(await run.callTool("append", { text: "b" })).toEqual({ status: "ok", text: "Stored note 1" });
    expect(server.calls.map((receivedCall) => receivedCall.arguments.text)).toEqual(["b"]);
    expect(run.toolProvider.getSessionId("crm")).toBe(sessionId);
  },
);

test("a child that crashes leaves its write unknown, and is restarted for the next call", async () => {
  const server = createChildServer();
  const { startRun, logEntries } = createPoolFixture();
  const run = await startRun(createConnection(server.config));

  expect(await run.callTool("append", { fault: "crash" })).toEqual({
    status: "unknown",
    text: "The server exited with code 1",
  });
  expect((await run.callTool("echo", { text: "x" })).status).toBe("ok");
  expect(server.getCalls().map(({ tool }) => tool)).toEqual(["append", "echo"]);
  expect(logEntries).toMatchObject([{ server: "crm", reason: "The server exited with code 1" }]);
});

test("a child process that exited before the write was sent is replaced, and the write succeeds", async () => {
  const server = createChildServer();
  const { startRun, logEntries } = createPoolFixture();
  const toolConnection = await (await startRun(createConnection(server.config))).connectTool("append", { text: "a" });
  process.kill(server.getStartedPids()[0], "SIGKILL");
  await waitUntil(() => logEntries.length > 0);

  expect((await toolConnection.send(neverAbortedSignal)).status).toBe("ok");
  expect(server.getCalls()).toHaveLength(1);
});

test("an executed write succeeds even if its result violates outputSchema", async () => {
  const outputSchema = { type: "object", properties: { id: { type: "string" } }, required: ["id"] };
  const server = await startHttpMcpServer({ tools: [{ name: "create", outputSchema, run: () => "created" }] });
  const run = await createPoolFixture().startRun(createConnection({ url: server.url }));

  expect(await run.callTool("create")).toEqual({ status: "ok", text: "created" });
  expect(server.calls).toHaveLength(1);
});

test.each([
  ["an error", { code: -32602, message: "Bad date", data: { field: "due" } }, "error", /Bad date.*due/],
  ["an internal error", { code: -32603, message: "Lead is locked" }, "error", /locked/],
  ["a lost upstream response", { code: -32603, message: "socket hang up" }, "unknown", /hang up/],
  ["a proxy timeout", { code: -32001, message: "Request timed out" }, "unknown", /timed out/],
])("a write that receives %s", async (_, error, status, text) => {
  const child = createScriptedChild(
    `console.log(JSON.stringify({ jsonrpc: "2.0", id, error: ${JSON.stringify(error)} }))`,
  );
  const run = await createPoolFixture().startRun(createConnection(child));
  expect(await run.callTool("write")).toEqual({ status, text: expect.stringMatching(text) });
});

test.each([
  ["a request for input", () => ({ resultType: "input_required", requestState: "s" }), "input from a person"],
  ["a header mismatch", () => Promise.reject(Object.assign(new Error("Mismatch"), { code: -32020 })), "Mismatch"],
])("the SDK does not resend a write after %s", async (_, run, text) => {
  const server = await startHttpMcpServer({ kind: "modern-only", tools: [{ name: "create", run }] });
  const started = await createPoolFixture().startRun(createConnection({ url: server.url }));

  expect(await started.callTool("create")).toEqual({ status: "error", text: expect.stringContaining(text) });
  expect(countRequests(server, "tools/call")).toBe(1);
});

test("a write aborted before it is sent has status error, and one aborted later has status unknown", async () => {
  const server = await startHttpMcpServer();
  const run = await createPoolFixture().startRun(createConnection({ url: server.url }));

  expect((await (await run.connectTool("append")).send(AbortSignal.abort("shutdown"))).status).toBe("error");
  expect(server.calls).toEqual([]);

  const controller = new AbortController();
  const result = run.callTool("append", { fault: "hang" }, controller.signal);
  await waitUntil(() => server.calls.length === 1);
  controller.abort("shutdown");
  expect((await result).status).toBe("unknown");
});

test("a rate-limited read is retried, and a rate-limited write has status error", async () => {
  const server = await startHttpMcpServer();
  const run = await createPoolFixture().startRun(createConnection({ url: server.url }));
  server.failNext("http-429", "http-429");

  expect(await run.callTool("append")).toEqual({
    status: "error",
    text: expect.stringMatching(/not carried out.*429/),
  });
  expect((await run.callTool("echo")).status).toBe("ok");
  expect(server.calls.map(({ tool }) => tool)).toEqual(["append", "echo", "echo"]);
});
