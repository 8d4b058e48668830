import type { IncomingHttpHeaders } from "node:http";

export interface ChatToolCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
  [field: string]: unknown;
}

export interface ChatMessage {
  role: string;
  content: string | null;
  tool_calls?: ChatToolCall[];
  tool_call_id?: string;
  [field: string]: unknown;
}

export interface ChatTool {
  type: "function";
  function: { name: string; description?: string; parameters?: Record<string, unknown> };
}

export interface ChatBody {
  model: string;
  messages: ChatMessage[];
  tools?: ChatTool[];
  max_tokens?: number;
  max_completion_tokens?: number;
  [field: string]: unknown;
}

/** A chat request as the mock gateway received it, with the derived fields that scripts usually branch on. */
export interface GatewayRequest {
  body: ChatBody;
  text: string;
  headers: IncomingHttpHeaders;
  model: string;
  messages: ChatMessage[];
  toolNames: string[];
  /** The first user message. */
  prompt: string;
  /** The tool messages so far, oldest first. */
  results: string[];
  /** The number of assistant messages in the conversation: 0 on a run's first call. */
  step: number;
  /** The index among the gateway's accepted requests. */
  index: number;
  /** True if the client closed the connection before the response ended. */
  aborted: boolean;
}

export function createGatewayRequest(
  body: ChatBody,
  received: Pick<GatewayRequest, "text" | "headers" | "index">,
): GatewayRequest {
  const { model, messages, tools = [] } = body;
  const getContents = (role: string) =>
    messages.filter((message) => message.role === role).map(({ content }) => content ?? "");
  return {
    ...received,
    body,
    model,
    messages,
    toolNames: tools.map((tool) => tool.function.name),
    prompt: getContents("user")[0] ?? "",
    results: getContents("tool"),
    step: getContents("assistant").length,
    aborted: false,
  };
}
