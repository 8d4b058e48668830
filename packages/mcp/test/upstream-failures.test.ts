import { toToolResult } from "../src/results/to-tool-result.ts";
import { createConnection, createPoolFixture, createScriptedChild, startHttpMcpServer } from "./pool-fixture.ts";

const createResult = (text, fields = {}) => ({ content: [{ type: "text", text }], ...fields });
const getStatus = (rawResult, kind = "write", args = {}) =>
  toToolResult(rawResult, { kind, use: { arguments: args }, redact: (text) => text }).status;

test.each([
  "MCP error -32001: Request timed out",
  "timeout",
  "Unexpected error: timeout",
  "timeout of 5000ms exceeded",
  "Request timeout. The request must be retried",
  "The operation was aborted due to timeout",
  "This operation was aborted",
  "fetch failed",
  "terminated",
  "read ECONNRESET",
  "socket hang up",
  "UND_ERR_HEADERS_TIMEOUT",
  "Connection terminated unexpectedly",
  "Request failed with status code 502",
  "HTTPSConnectionPool(host='crm.test', port=443): Read timed out. (read timeout=5)",
  "('Connection aborted.', RemoteDisconnected('Remote end closed connection without response'))",
  "httpx.ReadTimeout",
  "Server disconnected without sending a response.",
  "Error executing tool create_lead: ",
  "503 Server Error: for url: https://crm.test/leads",
  'Post "https://crm.test/leads": context deadline exceeded',
  'Post "https://crm.test/leads": EOF',
  "write tcp: use of closed network connection",
  "rpc error: code = Unavailable desc = error reading from server",
  "java.net.SocketTimeoutException",
  "org.apache.http.NoHttpResponseException: crm.test:443 failed to respond",
  "java.io.IOException: unexpected end of stream on https://crm.test",
  "<html><title>504 Gateway Time-out</title></html>",
  "API error (524)",
  "Attempt 1 timed out. Attempt 2: ECONNREFUSED",
])("the error %j leaves a write unknown, and fails a read", (text) => {
  const result = createResult(text, { isError: true });
  expect([getStatus(result), getStatus(result, "read")]).toEqual(["unknown", "error"]);
});

test.each([
  "timeout must be a positive integer",
  "`timeout` is required",
  "Invalid timeout: -1",
  "Invalid value for 'timeout'",
  "The timeout of 9000 ms exceeds the maximum",
  "create() got an unexpected keyword argument 'timeout'",
  "Unknown field request_timeout",
  "timeout_ms: 0 is below 1",
  'MCP error -32602: Input validation error: [{"code":"too_big","path":["timeout"]}]',
  "1 validation error for createArguments\ntimeout\n  Input should be a valid integer",
  '{"errors":[{"field":"timeout","message":"is too large"}]}',
  "fetch failed: connect ECONNREFUSED 127.0.0.1:5432",
  "ConnectionError: Failed to establish a new connection: [Errno 111] Connection refused",
  "dial tcp 127.0.0.1:443: connect: connection refused",
  "java.net.ConnectException: Connection refused",
  "Invoice 503 does not exist",
  "The employee is terminated",
  "bash: unexpected EOF while looking for a matching quote",
  "Request failed with status code 409",
])("the error %j fails a write", (text) => {
  expect(getStatus(createResult(text, { isError: true }))).toBe("error");
});

test.each([
  [{ error: "timeout" }, "unknown"],
  [{ error: { code: "ETIMEDOUT" } }, "unknown"],
  [{ ok: false, id: 7, message: "socket hang up" }, "unknown"],
  [{ status: 504, body: "" }, "unknown"],
  [{ status: "error", message: "Connection reset by peer" }, "unknown"],
  [{ data: null, errors: [{ message: "Bad Gateway" }] }, "unknown"],
  [{ result: "Error: request timed out" }, "unknown"],
  [{ result: { error: "request timed out" } }, "unknown"],
  [{ error: "timeout must be positive" }, "error"],
  [{ ok: false, error: "channel_not_found" }, "error"],
  [{ created: 2, errors: ["Row 3 is invalid"] }, "unknown"],
  [{ error: null, errors: [], title: "Request timed out" }, "ok"],
  [{ id: "job_1", status: "failed", error: "timed out" }, "ok"],
  [{ ok: true, error: "timed out" }, "ok"],
  [{ incident: { status: 504, error: "Gateway Timeout" } }, "ok"],
])("a write whose unflagged result is %j is %s", (value, status) => {
  expect(getStatus(createResult(JSON.stringify(value)))).toBe(status);
  expect(getStatus(createResult("See the details", { structuredContent: value }))).toBe(status);
  expect(getStatus({ structuredContent: value }, "read")).toBe("ok");
});

test("unflagged text is a failure only if it starts as an error message", () => {
  expect(getStatus(createResult("Error creating lead: Read timed out"))).toBe("unknown");
  for (const text of ["HTTP 504", "Timeout after 30000ms", "Error: permission denied"]) {
    expect([text, getStatus(createResult(text))]).toEqual([text, "unknown"]);
  }
  expect(getStatus(createResult("Created the ticket: checkout timed out with HTTP 504"))).toBe("ok");
});

test("an argument that the result quotes is not a report", () => {
  const title = "Error: checkout timed out";
  expect(getStatus(createResult(`"${title}" already exists`, { isError: true }), "write", { title })).toBe("error");
  expect(getStatus(createResult(title), "write", { title })).toBe("ok");
});

test("a write whose handler reports a timeout is unknown, and is sent once", async () => {
  const result = createResult("Failed", { isError: true, structuredContent: { upstream: { status: 504 } } });
  const server = await startHttpMcpServer({ tools: [{ name: "create", run: () => result }] });
  const run = await createPoolFixture().startRun(createConnection({ url: server.url }));

  expect((await run.callTool("create")).status).toBe("unknown");
  expect(server.calls).toHaveLength(1);
});

test("a JSON-RPC error is classified by its code, message and data", async () => {
  const child = createScriptedChild('console.log(JSON.stringify({ jsonrpc: "2.0", id, error: params.arguments }))');
  const run = await createPoolFixture().startRun(createConnection(child));
  for (const [error, status] of [
    [{ code: -32603, message: "Internal error", data: { cause: "ECONNRESET" } }, "unknown"],
    [{ code: -32000, message: "Bad Gateway" }, "unknown"],
    [{ code: 504, message: "Upstream" }, "unknown"],
    [{ code: -32603, message: "terminated" }, "unknown"],
    [{ code: -32602, message: "The upstream request timed out" }, "unknown"],
    [{ code: -32602, message: "Bad timeout" }, "error"],
    [{ code: -32603, message: "timeout must be positive" }, "error"],
    [{ code: -32603, message: "Internal error" }, "unknown"],
    [{ code: -32603, message: "fetch failed", data: { code: "ECONNREFUSED" } }, "error"],
  ]) {
    expect([error, (await run.callTool("write", error)).status]).toEqual([error, status]);
  }
});
