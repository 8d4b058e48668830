import type { Fetch } from "@errand/net";
import {
  asObject,
  type Cost,
  fromChatMessage,
  getTimestamp,
  type Model,
  type ModelAttempt,
  type ModelConfig,
  type ModelInfo,
  type ModelRequest,
  NO_TOKENS,
  type PreparedCall,
  type Tokens,
} from "@errand/protocol";
import { createModelCatalog } from "./catalog.ts";
import { checkModel, type ModelCheck } from "./check-model.ts";
import { confirmAccountError } from "./confirm-account-error.ts";
import { asCount, asNonEmptyString } from "./json.ts";
import { calculateCost } from "./pricing.ts";
import { GatewayClient } from "./providers/chat/gateway-client.ts";
import { parseFinishReason } from "./providers/chat/parse-reply.ts";
import { parseUsage, type ReportedUsage } from "./providers/chat/parse-usage.ts";
import { createBodyBuilder } from "./providers/chat/request-body.ts";
import { type CompletionResult, requestCompletion } from "./providers/chat/request-completion.ts";
import { createMessageRedactor } from "./redact.ts";

/** Used if neither `model.context_tokens` nor `/models` specifies the context window. */
const DEFAULT_CONTEXT_TOKENS = 128_000;

export interface GatewayModel extends Model {
  /** Sends a probe request to each of `models`. Default: the default model and the fallbacks. Never rejects. */
  check(models?: readonly string[]): Promise<ModelCheck[]>;
}

interface AttemptContext {
  request: ModelRequest;
  maxOutputTokens: number;
  durationMs: number;
}

export function createModel({ config, fetch }: { config: ModelConfig; fetch: Fetch }): GatewayModel {
  const client = new GatewayClient(config, fetch);
  const catalog = createModelCatalog(client, config.prices);
  const buildBody = createBodyBuilder(config);
  const redact = createMessageRedactor(config);
  const { max_completion_tokens, max_tokens } = config.extra_body;
  const configuredMaxTokens = asCount(max_completion_tokens ?? max_tokens) || config.max_output_tokens;

  async function getInfo(model: string): Promise<ModelInfo> {
    await catalog.waitUntilReady();
    const listing = catalog.getListing(model);
    const contextTokens = config.context_tokens ?? (listing?.contextTokens || DEFAULT_CONTEXT_TOKENS);
    return {
      contextTokens,
      // Output tokens count against the context window, so at least half of it is reserved for the prompt.
      maxOutputTokens: Math.min(
        configuredMaxTokens,
        listing?.maxOutputTokens || configuredMaxTokens,
        Math.ceil(contextTokens / 2),
      ),
      estimate: (tokens) => calculateCost(catalog.getRates([model], tokens.input_tokens), tokens, "estimated"),
    };
  }

  async function prepareCall(request: ModelRequest): Promise<PreparedCall> {
    const sendRequest = prepareRequest(request, (await getInfo(request.model)).maxOutputTokens);
    return async (signal) => {
      const attempt = await sendRequest(signal);
      if (attempt.type !== "model.failed" || attempt.error.kind !== "account") return attempt;
      return confirmAccountError(attempt, {
        request,
        defaultModel: config.default,
        sendRequest: (confirmation, maxOutputTokens) => prepareRequest(confirmation, maxOutputTokens)(signal),
      });
    };
  }

  function prepareRequest(request: ModelRequest, maxOutputTokens: number): PreparedCall {
    const { model, cacheKey } = request;
    const body = buildBody(request, maxOutputTokens, catalog.getListing(model));
    return async (signal) => {
      const startedAt = performance.now();
      const result = await requestCompletion(client, { model, cacheKey, body, timeoutS: config.timeout_s }, signal);
      return toModelAttempt(result, { request, maxOutputTokens, durationMs: performance.now() - startedAt });
    };
  }

  function toModelAttempt(
    result: CompletionResult,
    { request, maxOutputTokens, durationMs }: AttemptContext,
  ): ModelAttempt {
    const model = asNonEmptyString(result.body.model) ?? request.model;
    const reportedUsage = parseUsage(asObject(result.body.usage));
    const attempt = {
      at: getTimestamp(),
      model,
      ...calculateCharge(result, reportedUsage, request, model),
      duration_ms: Math.round(durationMs),
      provider: asNonEmptyString(result.body.provider),
      generation_id: asNonEmptyString(result.body.id) ?? result.headers?.get("x-generation-id") ?? undefined,
    };
    if ("error" in result) {
      return { type: "model.failed", ...attempt, error: { ...result.error, message: redact(result.error.message) } };
    }
    const finish_reason = parseFinishReason(result.choice, reportedUsage.tokens?.output_tokens, maxOutputTokens);
    return {
      type: "model.replied",
      ...attempt,
      message: fromChatMessage(result.message, request.model),
      finish_reason,
    };
  }

  function calculateCharge(
    result: CompletionResult,
    { tokens, nanos, cacheWriteTokens }: ReportedUsage,
    request: ModelRequest,
    responseModel: string,
  ): { usage: Tokens; cost: Cost } {
    const isFree = "rejected" in result && result.rejected && !tokens && !nanos;
    if (isFree) return { usage: NO_TOKENS, cost: { nanos: 0, source: "reported" } };
    const usage = tokens ?? request.estimate;
    if (nanos !== undefined) return { usage, cost: { nanos, source: "reported" } };
    const rates = catalog.getRates([responseModel, request.model], usage.input_tokens);
    return { usage, cost: calculateCost(rates, usage, tokens ? "priced" : "estimated", cacheWriteTokens) };
  }

  const model: GatewayModel = {
    getInfo,
    prepareCall,
    check: (names = [config.default, ...config.fallbacks]) =>
      Promise.all(Array.from(new Set(names), (name) => checkModel(model, catalog, name))),
  };
  return model;
}
