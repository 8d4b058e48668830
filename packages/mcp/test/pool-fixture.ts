import { createHttp } from "@errand/net";
import { createStdioMcpServer, startMcpServer } from "@errand/testkit";
import { createMcpPool } from "../src/pool/pool.ts";
import { expectRenderedOutput } from "./expect-rendered.ts";

export const neverAbortedSignal = new AbortController().signal;

const cleanups = [];
export const registerCleanup = (cleanup) => void cleanups.push(cleanup);
afterEach(async () => {
  jest.restoreAllMocks();
  // Pools are first in the list, since they must terminate their sessions before the servers close.
  for (const cleanup of cleanups.splice(0)) await cleanup();
});

export async function startHttpMcpServer(options = {}) {
  const server = await startMcpServer(options);
  registerCleanup(() => server.close());
  return server;
}

export function createChildServer(options = {}) {
  const server = createStdioMcpServer(options);
  registerCleanup(() => server.close());
  return server;
}

/** A minimal stdio server, for behavior that no SDK would produce. `onCall` is JavaScript source. */
export const createScriptedChild = (onCall, prelude = "") => ({
  command: process.execPath,
  args: [
    "-e",
    `${prelude}
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, method, params } = JSON.parse(line);
      const sendResult = (result) => console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
      const replyText = (text) => sendResult({ content: [{ type: "text", text }] });
      if (method === "initialize") sendResult({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } });
      if (method === "tools/list") sendResult({ tools: [{ name: "read", annotations: { readOnlyHint: true } }, { name: "write" }] });
      if (method === "tools/call") { ${onCall} }
    });`,
  ],
});

export const createConnection = (server, fields = {}) => ({
  id: fields.name ?? "crm",
  agent: "default",
  name: "crm",
  origin: "config",
  revision: 0,
  oauth: false,
  server,
  ...fields,
});

export function createPoolFixture({ allow = [], ...options } = {}) {
  const http = createHttp({});
  const guardedHttp = createHttp({ guard: { allow } });
  const logEntries = [];
  const recordLogEntry = (fields, message) => logEntries.push({ ...fields, message });
  const pool = createMcpPool({
    fetch: http.fetch,
    guardedFetch: guardedHttp.fetch,
    maxChildren: 8,
    idleMs: 30_000,
    log: { debug: recordLogEntry, warn: recordLogEntry },
    ...options,
  });
  cleanups.unshift(async () => {
    await pool.close();
    await Promise.all([http.close(), guardedHttp.close()]);
  });

  /** Lists the tools, as the loop does at the start of a turn. */
  async function startRun(
    connectionOrList,
    getCurrentConnection = async (unchangedConnection) => unchangedConnection,
    runId = undefined,
  ) {
    const connections = [connectionOrList].flat();
    const toolProvider = pool.createToolProvider({ runId, connections, getCurrentConnection });
    const listing = await toolProvider.listTools(neverAbortedSignal);
    const tools = listing.available.flatMap((server) => server.tools);
    function createToolUse(path, args = {}) {
      const tool = tools.find(({ server, name }) => path === name || path === `${server}.${name}`);
      if (!tool) throw new Error(`No tool ${path} in ${JSON.stringify(listing)}`);
      return { tool, arguments: args };
    }
    const connectTool = (path, args, signal = neverAbortedSignal) =>
      toolProvider.connect(createToolUse(path, args), createToolUse(path).tool.kind, signal);
    return {
      toolProvider,
      listing,
      tools,
      connectTool,
      close: toolProvider.close,
      checkPolicy: (path, args) => toolProvider.checkPolicy(createToolUse(path, args), () => false),
      async callTool(path, args, signal = neverAbortedSignal) {
        const toolConnection = await connectTool(path, args, signal);
        return toolConnection.ready
          ? expectRenderedOutput(await toolConnection.send(signal))
          : { status: "not_ready", text: toolConnection.reason };
      },
    };
  }

  return { pool, startRun, logEntries };
}

/** Advances the mocked `performance.now()` by `durationMs`. */
export function advanceClock(durationMs) {
  const offsetMs = performance.now() + durationMs - process.uptime() * 1000;
  jest.spyOn(performance, "now").mockImplementation(() => process.uptime() * 1000 + offsetMs);
}

export const countRequests = (server, method) => server.requests.filter((request) => request.method === method).length;
