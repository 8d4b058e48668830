import type { RpcHandler, RpcRequest } from "./tools.ts";

// Both SDKs are slow to load, so each is imported only by the tests and the processes that use it.

const SERVER_INFO = { name: "errand-test-server", version: "1.0.0" };

/** A server on `@modelcontextprotocol/sdk` 1.x, which knows only the `initialize` handshake. */
export async function createLegacyServer(handleRpc: RpcHandler) {
  const { Server } = await import("@modelcontextprotocol/sdk/server/index.js");
  const server = new Server(SERVER_INFO, { capabilities: { tools: { listChanged: true } } });
  server.fallbackRequestHandler = (request, extra) => handleRpc(request as RpcRequest, extra.sendNotification);
  return server;
}

/** A server on `@modelcontextprotocol/server` 2.x, which also supports protocol version 2026-07-28. */
export async function createModernServer(handleRpc: RpcHandler) {
  const { Server } = await import("@modelcontextprotocol/server");
  const server = new Server(SERVER_INFO, { capabilities: { tools: {} } });
  server.fallbackRequestHandler = (request, context) => handleRpc(request as RpcRequest, context.mcpReq.notify);
  return server;
}
