import { ADMIN_KEY, callTool, replyByStep, startErrand, startGateway, useCleanup } from "@errand/testkit";

const { registerCleanup } = useCleanup(afterEach);

/** An MCP server that writes to stderr and exits on its first tool call. */
const CRASHING_SERVER_SCRIPT = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const reply = (result) => console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  const serverInfo = { name: "crashing", version: "1" };
  if (method === "initialize") reply({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
  if (method === "tools/list") reply({ tools: [{ name: "add", inputSchema: { type: "object" } }] });
  if (method === "tools/call") process.stderr.write("Fatal error\\n", () => process.exit(1));
});`;

test("every log line of a run has its id, from the API, the worker and the child process", async () => {
  const gateway = registerCleanup(await startGateway({ reply: replyByStep(callTool("crm__add"), "Done.") }));
  const crm = { command: process.execPath, args: ["-e", CRASHING_SERVER_SCRIPT], approval: "auto" };
  const config = { model: gateway.config, servers: { crm } };
  const errand = registerCleanup(await startErrand({ command: "serve", config, env: { ERRAND_LOG_LEVEL: "debug" } }));

  // The first run reuses the child process that listed the tools, and the second spawns a new one.
  const runIds = [];
  for (const prompt of ["First", "Second"]) {
    const request = { method: "POST", headers: { "x-api-key": ADMIN_KEY }, body: JSON.stringify({ prompt }) };
    runIds.push((await (await fetch(`${errand.url}/v1/runs?wait=30`, request)).json()).id);
  }
  const { stdout } = await errand.stop();

  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const linesAfterReady = lines.slice(lines.findIndex(({ msg }) => msg.startsWith("Ready")) + 1);
  expect(linesAfterReady.filter(({ run }) => !run).map(({ msg }) => msg)).toEqual(["Stopping"]);
  for (const msg of ["Request answered", "MCP server wrote to stderr", "MCP server ended by itself", "Run failed"]) {
    expect([msg, linesAfterReady.filter((line) => line.msg === msg).map(({ run }) => run)]).toEqual([msg, runIds]);
  }
});
