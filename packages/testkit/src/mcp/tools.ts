import { setTimeout as sleep } from "node:timers/promises";

export interface McpCall {
  tool: string;
  arguments: Record<string, unknown>;
}

/** A fault is injected after the call is received and recorded, and before the tool runs. */
export type McpFault = "hang" | "drop" | "http-429" | "http-500" | "crash";

export interface McpTestTool {
  name: string;
  description?: string;
  inputSchema?: unknown;
  outputSchema?: unknown;
  annotations?: { readOnlyHint?: boolean; idempotentHint?: boolean };
  /** A string is sent as one text block, anything else as the whole result. Default: "ok". */
  run?(args: Record<string, unknown>, session: { notes: string[] }): unknown;
}

export interface McpToolOptions {
  /** Default: `echo`, `notes`, `reply` and `env`, which read, and `append`, which writes. Read at each request. */
  tools?: McpTestTool[];
  pageSize?: number;
  /** Always returns the first page, with the same `nextCursor`. */
  ignoresCursor?: boolean;
}

const createInputSchema = (properties: object) => ({
  type: "object",
  properties: {
    ...properties,
    fault: { enum: ["hang", "drop", "http-429", "http-500", "crash"] },
    delay_ms: { type: "number", description: "Answer after this long" },
    progress_ms: { type: "number", description: "Report progress this often meanwhile" },
  },
});
const annotations = { readOnlyHint: true };

export const MCP_TEST_TOOLS: readonly McpTestTool[] = [
  {
    name: "echo",
    description: "Returns the text",
    inputSchema: createInputSchema({ text: { type: "string" }, repeat: { type: "integer" } }),
    annotations,
    run: ({ text = "", repeat = 1 }) => String(text).repeat(Number(repeat)),
  },
  {
    name: "append",
    description: "Adds a note to this session",
    inputSchema: createInputSchema({ text: { type: "string" } }),
    run: ({ text }, { notes }) => `Stored note ${notes.push(String(text))}`,
  },
  {
    name: "notes",
    description: "Lists this session's notes",
    inputSchema: createInputSchema({}),
    annotations,
    run: (_, { notes }) => JSON.stringify(notes),
  },
  {
    name: "reply",
    description: "Answers with the given MCP result",
    inputSchema: createInputSchema({ result: { type: "object" } }),
    annotations,
    run: ({ result }) => result,
  },
  {
    name: "env",
    description: "Returns the server's environment",
    inputSchema: createInputSchema({}),
    annotations,
    run: () => JSON.stringify(process.env),
  },
];

export interface RpcRequest {
  method: string;
  params?: Record<string, unknown> & { _meta?: { progressToken?: string | number } };
}
type Notify = (notification: { method: "notifications/progress"; params: Progress }) => Promise<void>;
type Progress = { progressToken: string | number; progress: number };
export type RpcHandler = (request: RpcRequest, notify: Notify) => Promise<Record<string, unknown>>;

export const parseToolCall = ({ params }: RpcRequest): McpCall => ({
  tool: String(params?.name),
  arguments: (params?.arguments ?? {}) as McpCall["arguments"],
});

/** Creates one session's request handler. It bypasses the SDK's result validation, so results can be malformed. */
export function createToolHandler(options: McpToolOptions, onCall: (call: McpCall) => Promise<void>): RpcHandler {
  const session = { notes: [] };
  return async (request, notify) => {
    const tools = options.tools ?? MCP_TEST_TOOLS;
    if (request.method === "tools/list") {
      const start = options.ignoresCursor ? 0 : Number(request.params?.cursor ?? 0);
      const end = start + (options.pageSize ?? tools.length);
      return {
        tools: tools.slice(start, end).map(({ run: _, ...tool }) => ({ inputSchema: { type: "object" }, ...tool })),
        ...(end < tools.length && { nextCursor: String(end) }),
      };
    }
    if (request.method !== "tools/call") throw Object.assign(new Error("Method not found"), { code: -32601 });

    const call = parseToolCall(request);
    const tool = tools.find(({ name }) => name === call.tool);
    if (!tool) throw Object.assign(new Error(`Unknown tool: ${call.tool}`), { code: -32602 });
    await onCall(call);
    await delayWithProgress(call, request.params?._meta?.progressToken, notify);
    const result = (await tool.run?.(call.arguments, session)) ?? "ok";
    return typeof result === "string" ? { content: [{ type: "text", text: result }] } : { ...result };
  };
}

async function delayWithProgress(
  call: McpCall,
  progressToken: string | number | undefined,
  notify: Notify,
): Promise<void> {
  const delayMs = Number(call.arguments.delay_ms ?? 0);
  const intervalMs = Number(call.arguments.progress_ms ?? delayMs);
  for (let progress = intervalMs; progress > 0 && progress <= delayMs; progress += intervalMs) {
    await sleep(intervalMs, undefined, { ref: false });
    if (progressToken === undefined || progress === delayMs) continue;
    await notify({ method: "notifications/progress", params: { progressToken, progress } });
  }
}
