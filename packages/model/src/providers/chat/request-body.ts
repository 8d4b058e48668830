import type { ModelConfig, ModelRequest } from "@errand/protocol";
import type { ModelListing } from "../../catalog.ts";
import {
  EPHEMERAL_CACHE_CONTROL,
  serializeMessages,
  serializeTools,
  serializeWithCacheControl,
} from "./request-parts.ts";

const MESSAGES_OPEN = Buffer.from(',"messages":[');
const BODY_CLOSE = Buffer.from("]}");

/** Concatenated only while being sent, so that a run retains no copy of its prompt while awaiting the response. */
export class RequestBody implements AsyncIterable<Uint8Array> {
  readonly length: number;
  private readonly parts: Uint8Array[];

  constructor(parts: Uint8Array[]) {
    this.parts = parts;
    this.length = parts.reduce((sum, part) => sum + part.length, 0);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    yield Buffer.concat(this.parts, this.length);
  }
}

export type BodyBuilder = (
  request: ModelRequest,
  maxOutputTokens: number,
  listing: ModelListing | undefined,
) => RequestBody;

export function createBodyBuilder(config: ModelConfig): BodyBuilder {
  const { hostname } = new URL(config.base_url);
  const isOpenAi = /(^|\.)api\.openai\.com$/.test(hostname);
  const isOpenRouter = /(^|\.)openrouter\.ai$/.test(hostname);
  const { model, messages, tools, stream, max_tokens, max_completion_tokens, ...extraFields } = config.extra_body;
  const usesMaxCompletionTokens = max_completion_tokens || isOpenAi || hostname.endsWith(".openai.azure.com");

  return (request, maxOutputTokens, listing) => {
    // An endpoint may reject unknown fields. One that lists a cache write price supports `cache_control`.
    const hasCacheWritePrice = listing?.pricing.input_cache_write !== undefined;
    const cachesRequest = request.model.startsWith("anthropic/") && (isOpenRouter || hasCacheWritePrice);
    const cachesSystemMessage = cachesRequest || (request.model.startsWith("qwen/") && hasCacheWritePrice);
    const optionsJson = JSON.stringify({
      model: request.model,
      max_tokens: usesMaxCompletionTokens ? undefined : maxOutputTokens,
      max_completion_tokens: usesMaxCompletionTokens ? maxOutputTokens : undefined,
      prompt_cache_key: isOpenAi ? request.cacheKey.slice(0, 64) : undefined,
      // On the request, it caches a run's earlier steps; on the system message, the prefix that runs share.
      cache_control: cachesRequest ? EPHEMERAL_CACHE_CONTROL : undefined,
      ...extraFields,
    });

    const parts = serializeMessages(request);
    const [firstMessage] = request.messages;
    if (cachesSystemMessage && firstMessage?.role === "system") parts[0] = serializeWithCacheControl(firstMessage);
    return new RequestBody([
      Buffer.from(optionsJson.slice(0, -1)),
      serializeTools(request.tools),
      MESSAGES_OPEN,
      ...parts,
      BODY_CLOSE,
    ]);
  };
}
