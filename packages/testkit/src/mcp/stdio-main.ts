/** The entry point of the process that `createStdioMcpServer` configures. */
import { appendFileSync } from "node:fs";
import { createLegacyServer, createModernServer } from "./sdk-servers.ts";
import type { StdioServerOptions } from "./stdio-server.ts";
import { createToolHandler } from "./tools.ts";

const [logFile = "", optionsJson = "{}"] = process.argv.slice(2);
const options: StdioServerOptions = JSON.parse(optionsJson);
if (options.toolsModule) options.tools = (await import(options.toolsModule)).tools;
const appendLogEntry = (entry: object) =>
  appendFileSync(logFile, `${JSON.stringify({ pid: process.pid, ...entry })}\n`);

const handleRpc = createToolHandler(options, async (call) => {
  appendLogEntry({ call });
  if (call.arguments.fault === "hang") await new Promise(() => {});
  if (call.arguments.fault) process.exit(1);
});

appendLogEntry({});
if (options.ignoresShutdown) {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 60_000);
}

if (options.kind === "modern" || options.kind === "modern-only") {
  const { serveStdio } = await import("@modelcontextprotocol/server/stdio");
  serveStdio(() => createModernServer(handleRpc), { legacy: options.kind === "modern" ? "serve" : "reject" });
} else {
  const { StdioServerTransport } = await import("@modelcontextprotocol/sdk/server/stdio.js");
  await (await createLegacyServer(handleRpc)).connect(new StdioServerTransport());
}
