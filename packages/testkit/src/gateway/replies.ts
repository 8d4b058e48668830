import type { ServerResponse } from "node:http";
import type { GatewayRequest } from "./request.ts";

/** A well-formed completion. Omitted fields get a real gateway's defaults. */
export interface CompletionReply {
  content?: string | null;
  /** String `arguments` are sent verbatim, so they can be malformed; `fields` are added to the call. */
  calls?: { name: string; arguments?: unknown; id?: string; fields?: Record<string, unknown> }[];
  /** Added to the message, such as `reasoning_content`. Later requests must replay reasoning fields unchanged. */
  fields?: Record<string, unknown>;
  finishReason?: string | null;
  /** Replaces the computed usage; null omits it. */
  usage?: Record<string, unknown> | null;
  /** The responding model, if it differs from the requested one. */
  model?: string;
}

/** Writes the HTTP response directly, for fault injection. */
export interface RawReply {
  write(response: ServerResponse): void;
}

/** A string is a final answer. */
export type GatewayReply = string | CompletionReply | RawReply;
export type ReplyHandler = (request: GatewayRequest) => GatewayReply | Promise<GatewayReply>;

export const replyWithText = (content: string | null, overrides?: CompletionReply): CompletionReply => ({
  content,
  ...overrides,
});

export const callTool = (name: string, args: unknown = {}, overrides?: CompletionReply): CompletionReply => ({
  calls: [{ name, arguments: args }],
  ...overrides,
});

export const callTools = (...calls: [name: string, args?: unknown][]): CompletionReply => ({
  calls: calls.map(([name, args]) => ({ name, arguments: args })),
});

/** Any status and body. A string `body` is sent verbatim, any other value as JSON. */
export const createRawReply = (status: number, body: unknown, headers?: Record<string, string>): RawReply => ({
  write: (response) =>
    void response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(typeof body === "string" ? body : JSON.stringify(body)),
});

/** An error in OpenRouter's format. With `useStatus200`, the HTTP status is 200 and only the body has the error. */
export function replyWithError(
  code: number,
  options: { message?: string; metadata?: Record<string, unknown>; retryAfterS?: number; useStatus200?: boolean } = {},
): RawReply {
  const { message = `The gateway failed with ${code}`, metadata, retryAfterS, useStatus200 } = options;
  const headers = retryAfterS === undefined ? undefined : { "retry-after": String(retryAfterS) };
  return createRawReply(useStatus200 ? 200 : code, { error: { code, message, metadata } }, headers);
}

/** Never sends a response. */
export const neverReply = (): RawReply => ({ write() {} });

/** Reads the request and destroys the socket. */
export const dropSocket = (): RawReply => ({ write: (response) => void response.destroy() });

/** Sends a 200, and then only keep-alive padding. */
export const stallBody = (intervalMs = 20): RawReply => ({
  write(response) {
    response.writeHead(200, { "content-type": "application/json" });
    const timer = setInterval(() => response.write("\n"), intervalMs);
    response.once("close", () => clearInterval(timer));
  },
});

type ScriptedReply = GatewayReply | ReplyHandler;

/** One reply for each step of a conversation, so it serves many runs at once and resumed ones. The last repeats. */
export const replyByStep = (...replies: ScriptedReply[]): ReplyHandler => createIndexedReplyHandler(replies, "step");

/** One reply for each request in the order they arrive, for retries. The last repeats. */
export const replyInOrder = (...replies: ScriptedReply[]): ReplyHandler => createIndexedReplyHandler(replies, "index");

function createIndexedReplyHandler(replies: ScriptedReply[], indexField: "step" | "index"): ReplyHandler {
  return (request) => {
    const reply = replies[Math.min(request[indexField], replies.length - 1)] as ScriptedReply;
    return typeof reply === "function" ? reply(request) : reply;
  };
}
