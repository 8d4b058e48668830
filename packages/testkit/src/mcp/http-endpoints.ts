import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import type { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createLegacyServer, createModernServer } from "./sdk-servers.ts";
import type { RpcHandler } from "./tools.ts";

/** The first three use SDK 1.x. `modern` is SDK 2.x with both protocol versions; `modern-only` rejects `initialize`. */
export type McpHttpKind = "stateless" | "stateful" | "sse" | "modern" | "modern-only";
export type Endpoint = (request: IncomingMessage, response: ServerResponse, body: unknown) => Promise<unknown>;

export interface EndpointSetup {
  createSessionHandler(): RpcHandler;
  sessions: Map<string, StreamableHTTPServerTransport | SSEServerTransport>;
  json: boolean;
  lostSessionStatus: number;
}

function sendSessionError(response: ServerResponse, status: number): void {
  const message = status === 404 ? "Session not found" : "Bad Request: No valid session ID provided";
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32000, message } }));
}

async function createStatelessEndpoint({ createSessionHandler, json }: EndpointSetup): Promise<Endpoint> {
  const { StreamableHTTPServerTransport } = await import("@modelcontextprotocol/sdk/server/streamableHttp.js");
  return async (request, response, body) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: json });
    response.on("close", () => void transport.close());
    await (await createLegacyServer(createSessionHandler())).connect(transport);
    return transport.handleRequest(request, response, body);
  };
}

async function createStatefulEndpoint({
  createSessionHandler,
  sessions,
  json,
  lostSessionStatus,
}: EndpointSetup): Promise<Endpoint> {
  const { StreamableHTTPServerTransport } = await import("@modelcontextprotocol/sdk/server/streamableHttp.js");
  return async (request, response, body) => {
    const id = request.headers["mcp-session-id"];
    if (typeof id === "string") {
      const sessionTransport = sessions.get(id);
      if (sessionTransport instanceof StreamableHTTPServerTransport)
        return sessionTransport.handleRequest(request, response, body);
      return sendSessionError(response, lostSessionStatus);
    }
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: json,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    await (await createLegacyServer(createSessionHandler())).connect(transport);
    return transport.handleRequest(request, response, body);
  };
}

async function createSseEndpoint({
  createSessionHandler,
  sessions,
  lostSessionStatus,
}: EndpointSetup): Promise<Endpoint> {
  const { SSEServerTransport } = await import("@modelcontextprotocol/sdk/server/sse.js");
  return async (request, response, body) => {
    if (request.method === "GET") {
      const transport = new SSEServerTransport("/messages", response);
      sessions.set(transport.sessionId, transport);
      response.on("close", () => sessions.delete(transport.sessionId));
      return (await createLegacyServer(createSessionHandler())).connect(transport);
    }
    const url = new URL(request.url ?? "/", "http://127.0.0.1");
    if (url.pathname !== "/messages") return response.writeHead(405).end();
    const sessionTransport = sessions.get(url.searchParams.get("sessionId") ?? "");
    if (sessionTransport instanceof SSEServerTransport)
      return sessionTransport.handlePostMessage(request, response, body);
    return sendSessionError(response, lostSessionStatus);
  };
}

async function createModernEndpoint(
  { createSessionHandler }: EndpointSetup,
  legacy: "stateless" | "reject",
): Promise<Endpoint> {
  const { createMcpHandler } = await import("@modelcontextprotocol/server");
  const handler = createMcpHandler(() => createModernServer(createSessionHandler()), { legacy });
  return async (request, response, body) => {
    const abortController = new AbortController();
    response.on("close", () => abortController.abort());
    const reply = await handler.fetch(
      new Request(`http://${request.headers.host}${request.url}`, {
        method: request.method,
        headers: request.headers as Record<string, string>,
        body: body === undefined ? undefined : JSON.stringify(body),
        signal: abortController.signal,
      }),
    );
    response.writeHead(reply.status, Object.fromEntries(reply.headers));
    return reply.body ? pipeline(Readable.fromWeb(reply.body), response) : response.end();
  };
}

export const ENDPOINTS: Record<McpHttpKind, (setup: EndpointSetup) => Promise<Endpoint>> = {
  stateless: createStatelessEndpoint,
  stateful: createStatefulEndpoint,
  sse: createSseEndpoint,
  modern: (setup) => createModernEndpoint(setup, "stateless"),
  "modern-only": (setup) => createModernEndpoint(setup, "reject"),
};
