import type { Workload } from "../workload.ts";
import { createResultGenerator, listTools } from "./tool-data.ts";

export interface McpRequest {
  id?: number | string;
  method: string;
  params?: { protocolVersion?: string; arguments?: { query?: string } };
}

/**
 * A stateless MCP server, as a function from a request to the response text. An SDK server would use more CPU than the
 * measured workers.
 */
export function createMcpHandler({ tools, resultBytes }: Workload): (request: McpRequest) => string | undefined {
  const toolList = { tools: listTools(tools) };
  const generateResult = createResultGenerator(resultBytes);

  function handleRequest({ method, params }: McpRequest): object {
    switch (method) {
      case "initialize": {
        const serverInfo = { name: "crm", version: "1" };
        return { result: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo } };
      }
      case "ping":
        return { result: {} };
      case "tools/list":
        return { result: toolList };
      case "tools/call":
        return { result: { content: [{ type: "text", text: generateResult(params?.arguments?.query ?? "") }] } };
      default:
        return { error: { code: -32601, message: "Method not found" } };
    }
  }

  return (request) =>
    request.id === undefined
      ? undefined
      : JSON.stringify({ jsonrpc: "2.0", id: request.id, ...handleRequest(request) });
}
