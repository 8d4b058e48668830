import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { ENDPOINTS, type EndpointSetup, type McpHttpKind } from "./http-endpoints.ts";
import {
  createToolHandler,
  type McpCall,
  type McpFault,
  type McpToolOptions,
  parseToolCall,
  type RpcRequest,
} from "./tools.ts";

export interface McpServerOptions extends McpToolOptions {
  /** Default: `stateless`. */
  kind?: McpHttpKind;
  /** SDK 1.x responds with an event stream unless this is set. */
  json?: boolean;
  port?: number;
  /** The server responds 401 if this returns false. */
  authorize?(headers: IncomingHttpHeaders): boolean;
  lostSessionStatus?: 400 | 404;
}

export interface McpTestServer {
  url: string;
  port: number;
  /** Every call that passed authentication and the session check, with or without a response. */
  calls: McpCall[];
  /** `method` is the JSON-RPC one, or the HTTP one for a request without a body. */
  requests: { method: string; headers: IncomingHttpHeaders }[];
  /** Queues one fault for each of the next calls. A call can also request one with its `fault` argument. */
  failNext(...faults: McpFault[]): void;
  getSessionCount(): number;
  clearSessions(): void;
  announceToolsChanged(): Promise<void>;
  close(): Promise<void>;
}

/** A real MCP server on a loopback port, in this process. */
export async function startMcpServer(options: McpServerOptions = {}): Promise<McpTestServer> {
  const calls: McpCall[] = [];
  const requests: McpTestServer["requests"] = [];
  const faults: McpFault[] = [];
  const sessions: EndpointSetup["sessions"] = new Map();
  const endpoint = await ENDPOINTS[options.kind ?? "stateless"]({
    createSessionHandler: () => createToolHandler(options, async (call) => void calls.push(call)),
    sessions,
    json: options.json ?? false,
    lostSessionStatus: options.lostSessionStatus ?? 404,
  });

  function injectFault(fault: McpFault, response: ServerResponse): void {
    if (fault === "http-429") response.writeHead(429).end("Too Many Requests");
    if (fault === "http-500") response.writeHead(500).end("Internal Server Error");
    if (fault === "drop") response.destroy();
    if (fault !== "crash") return;
    // Simulates a restart: the response starts, then all sockets close and all sessions are lost.
    response.writeHead(options.kind === "sse" ? 202 : 200, { "content-type": "text/event-stream" });
    response.write(": working\n\n", () => {
      sessions.clear();
      server.closeAllConnections();
    });
  }

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const body = request.method === "POST" ? ((await json(request)) as RpcRequest) : undefined;
    requests.push({ method: body?.method ?? String(request.method), headers: request.headers });
    if (options.authorize?.(request.headers) === false) {
      return response.writeHead(401, { "www-authenticate": "Bearer" }).end("Unauthorized");
    }
    const session = request.headers["mcp-session-id"] ?? request.url?.split("sessionId=")[1];
    if (body?.method === "tools/call" && (session === undefined || sessions.has(String(session)))) {
      const call = parseToolCall(body);
      const fault = faults.shift() ?? (call.arguments.fault as McpFault | undefined);
      if (fault) {
        calls.push(call);
        return injectFault(fault, response);
      }
    }
    return endpoint(request, response, body);
  }

  const server = createServer(
    (request, response) => void handleRequest(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}/mcp`,
    port,
    calls,
    requests,
    failNext: (...nextFaults) => void faults.push(...nextFaults),
    getSessionCount: () => sessions.size,
    clearSessions: () => sessions.clear(),
    async announceToolsChanged() {
      for (const session of sessions.values()) {
        await session.send({ jsonrpc: "2.0", method: "notifications/tools/list_changed" });
      }
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
