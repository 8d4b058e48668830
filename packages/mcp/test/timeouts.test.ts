import { createServer } from "node:http";
import { waitUntil } from "@errand/testkit";
import {
  createChildServer,
  createConnection,
  createPoolFixture,
  createScriptedChild,
  registerCleanup,
  startHttpMcpServer,
} from "./pool-fixture.ts";

/** Applies `timeout_s` after the tools are listed, so that it limits only the calls. */
async function startRunWithTimeout(server, timeout_s) {
  let currentConnection = createConnection(server);
  const run = await createPoolFixture().startRun(currentConnection, async () => currentConnection);
  currentConnection = createConnection({ ...server, timeout_s });
  return run;
}

test.each(["stateless", "stateful", "sse", "modern-only"])(
  "a call to a hanging %s server times out once and is not retried",
  async (kind) => {
    const server = await startHttpMcpServer({ kind });
    const run = await startRunWithTimeout({ url: server.url }, 0.5);

    const [write, read] = await Promise.all([
      run.callTool("append", { fault: "hang" }),
      run.callTool("echo", { fault: "hang" }),
    ]);
    expect([write.status, read.status]).toEqual(["unknown", "error"]);
    expect(read.text).toContain("in time");
    expect(server.calls).toHaveLength(2);
    expect((await run.callTool("echo")).status).toBe("ok");
  },
);

test.each(["stateful", "modern-only"])("progress notifications from a %s server reset the timeout", async (kind) => {
  const run = await startRunWithTimeout({ url: (await startHttpMcpServer({ kind })).url }, 0.6);
  expect((await run.callTool("append", { delay_ms: 1000, progress_ms: 50 })).status).toBe("ok");
});

test("progress notifications cannot extend a call beyond the total timeout", async () => {
  const run = await startRunWithTimeout({ url: (await startHttpMcpServer()).url }, 0.15);
  expect((await run.callTool("append", { delay_ms: 600_000, progress_ms: 20 })).status).toBe("unknown");
});

test("a call that times out does not reset the state of the run's child process", async () => {
  const server = createChildServer();
  const run = await startRunWithTimeout(server.config, 0.5);
  await run.callTool("append", { text: "kept" });
  await run.callTool("echo", { fault: "hang" });

  expect((await run.callTool("notes")).text).toBe('["kept"]');
});

test("an unresponsive child process is replaced", async () => {
  const run = await startRunWithTimeout(
    createScriptedChild('while (params.name === "write"); replyText("alive")'),
    0.5,
  );

  expect((await run.callTool("write")).status).toBe("unknown");
  expect(await run.callTool("read")).toEqual({ status: "ok", text: "alive" });
});

test("a read ends as soon as its signal aborts", async () => {
  const server = await startHttpMcpServer();
  const run = await startRunWithTimeout({ url: server.url }, 600);
  const controller = new AbortController();
  const result = run.callTool("echo", { fault: "hang" }, controller.signal);
  await waitUntil(() => server.calls.length === 1);
  controller.abort("cancelled");

  expect((await result).status).toBe("error");
  expect(server.calls).toHaveLength(1);
});

test.each(["http", "sse"])(
  "the connect timeout of an unresponsive %s server is cached across runs",
  async (transport) => {
    let requestCount = 0;
    const unresponsiveServer = createServer(() => requestCount++);
    await new Promise((resolve) => unresponsiveServer.listen(0, "127.0.0.1", resolve));
    registerCleanup(() => unresponsiveServer.close().closeAllConnections());
    const crmConnection = createConnection({
      url: `http://127.0.0.1:${unresponsiveServer.address().port}`,
      transport,
      timeout_s: 0.3,
    });
    const { pool, startRun } = createPoolFixture();

    for (const _ of [1, 2]) {
      expect((await startRun(crmConnection)).listing.unavailable).toEqual([
        { server: "crm", message: expect.stringContaining("within 0.3 s"), retryable: true },
      ]);
    }
    expect(requestCount).toBe(1);
    expect((await pool.inspectServer(crmConnection, AbortSignal.abort())).status).toBe("unreachable");
  },
);
