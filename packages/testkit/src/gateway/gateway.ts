import type { IncomingMessage, ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { startHttpServer } from "../http-server.ts";
import { buildCompletion, estimateTokens, GATEWAY_PRICING } from "./completion.ts";
import { createRawReply, type RawReply, type ReplyHandler, replyWithError } from "./replies.ts";
import { type ChatBody, createGatewayRequest, type GatewayRequest } from "./request.ts";
import { findOpenAiError, findRequestError, type SignedMessages } from "./request-rules.ts";

export { GATEWAY_PRICING };
export const GATEWAY_KEY = "sk-mock-key-0123456789";
export const GATEWAY_MODEL = "mock/flash";
const CONTEXT_TOKENS = 1_000_000;

/** An entry of `/models`, in OpenRouter's format. */
export interface ListedModel {
  id: string;
  context_length?: number;
  pricing?: Record<string, unknown>;
  [field: string]: unknown;
}

export interface GatewayOptions {
  /** Default: replies with the text "Done." */
  reply?: ReplyHandler;
  /** Default: GATEWAY_KEY. With null, no key is needed, as on a local model server. */
  key?: string | null;
  /** The `/models` list, or a function that returns its response. Default: GATEWAY_MODEL. Unlisted models work too. */
  models?: ListedModel[] | (() => RawReply | Promise<RawReply>);
  /** Whether usage carries `cost`, as OpenRouter's does. Default: true. */
  reportCost?: boolean;
  /** `openai` also rejects unknown parameters. */
  dialect?: "openrouter" | "openai";
  /** Skips request validation, so that other frameworks can be measured unmodified. */
  skipValidation?: boolean;
  /** Default: four characters a token. */
  countTokens?(text: string): number;
  /** Set to false in load tests, where `requests` would exhaust memory. */
  record?: boolean;
  port?: number;
}

export interface Gateway {
  /** The base URL, ending in `/v1`. */
  url: string;
  /** The `model` section of a config that uses this gateway. */
  config: { base_url: string; api_key?: string; default: string };
  /** The chat requests that passed validation. */
  requests: GatewayRequest[];
  /** The error message of each rejected request. */
  rejectedRequests: string[];
  /** The usage of each completion, for comparing with the ledger. */
  usageRecords: Record<string, unknown>[];
  /** The number of `/models` requests. */
  modelListRequestCount: number;
  /** May be replaced while the gateway runs. */
  reply: ReplyHandler;
  close(): Promise<void>;
}

/** Starts a mock OpenAI-compatible gateway with scripted replies. It rejects the requests that real gateways reject. */
export async function startGateway(options: GatewayOptions = {}): Promise<Gateway> {
  const { key = GATEWAY_KEY, reportCost = true, countTokens = estimateTokens, record = true } = options;
  const { models = [{ id: GATEWAY_MODEL, context_length: CONTEXT_TOKENS, pricing: GATEWAY_PRICING }] } = options;
  const signed: SignedMessages = new Map();
  let acceptedCount = 0;

  function rejectRequest(status: number, error_type: string, message: string): RawReply {
    gateway.rejectedRequests.push(message);
    return replyWithError(status, { message, metadata: { error_type } });
  }

  async function routeRequest(incoming: IncomingMessage, response: ServerResponse): Promise<RawReply> {
    const requestLine = `${incoming.method} ${incoming.url?.split("?")[0]}`;
    if (key !== null && incoming.headers.authorization !== `Bearer ${key}`) {
      // Some gateways echo the key in the error message.
      return rejectRequest(
        401,
        "authentication",
        `Incorrect API key provided: ${incoming.headers.authorization ?? "none"}`,
      );
    }
    if (requestLine === "POST /v1/chat/completions") return handleChatRequest(incoming, response);
    if (requestLine !== "GET /v1/models") return rejectRequest(404, "not_found", `No route ${requestLine}`);
    gateway.modelListRequestCount += 1;
    return Array.isArray(models) ? createRawReply(200, { data: models }) : models();
  }

  async function handleChatRequest(incoming: IncomingMessage, response: ServerResponse): Promise<RawReply> {
    const { headers } = incoming;
    if (!headers["content-type"]?.startsWith("application/json"))
      return rejectRequest(400, "invalid_request", "Not JSON");
    const text = await readText(incoming);
    let body: ChatBody;
    try {
      body = JSON.parse(text);
    } catch {
      return rejectRequest(400, "invalid_request", "The body is not valid JSON");
    }
    const validationError =
      findRequestError(body, signed) ?? (options.dialect === "openai" ? findOpenAiError(body) : undefined);
    if (validationError && !options.skipValidation) return rejectRequest(400, "invalid_request", validationError);
    const listedModel = Array.isArray(models) ? models.find(({ id }) => id === body.model) : undefined;
    const contextLength = listedModel?.context_length ?? CONTEXT_TOKENS;
    const requestedTokens = countTokens(text) + Number(body.max_tokens ?? body.max_completion_tokens);
    if (requestedTokens > contextLength) {
      const message = `This endpoint's maximum context length is ${contextLength} tokens, but about ${requestedTokens} were requested`;
      return rejectRequest(400, "context_length_exceeded", message);
    }

    const request = createGatewayRequest(body, { text, headers, index: acceptedCount++ });
    if (record) gateway.requests.push(request);
    response.once("close", () => {
      request.aborted = !response.writableEnded;
    });
    const scriptedReply = await gateway.reply(request);
    const reply = typeof scriptedReply === "string" ? { content: scriptedReply } : scriptedReply;
    if ("write" in reply) return reply;
    const completion = buildCompletion(reply, request, { signed, reportCost, countTokens });
    if (record && completion.usage) gateway.usageRecords.push(completion.usage);
    return createRawReply(200, completion);
  }

  const server = await startHttpServer(
    async (incoming, response) => (await routeRequest(incoming, response)).write(response),
    options.port,
  );
  const url = `${server.url}/v1`;
  const gateway: Gateway = {
    url,
    config: { base_url: url, api_key: key ?? undefined, default: GATEWAY_MODEL },
    requests: [],
    rejectedRequests: [],
    usageRecords: [],
    modelListRequestCount: 0,
    reply: options.reply ?? (() => "Done."),
    close: server.close,
  };
  return gateway;
}
