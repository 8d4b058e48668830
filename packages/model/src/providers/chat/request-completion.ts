import { isUnsentRequestError, RequestTimeoutError } from "@errand/net";
import { asObject, type ChatMessage, isObject, type JsonObject } from "@errand/protocol";
import { asNonEmptyString } from "../../json.ts";
import { type GatewayClient, GatewayStatusError } from "./gateway-client.ts";
import { parseResponseBody } from "./object-arguments.ts";
import { type ModelError, parseModelError } from "./parse-error.ts";
import { parseMessage } from "./parse-reply.ts";
import type { RequestBody } from "./request-body.ts";

const INTERRUPTED_FINISH_REASONS = new Set(["error", "insufficient_system_resource", "aborted"]);
const ABORTED_MESSAGE = "The model call was aborted before its response arrived.";

/** `body` is the response body, which may contain usage even if the call failed. */
export type CompletionResult = { body: JsonObject; headers?: Headers } & (
  | { choice: JsonObject; message: ChatMessage }
  /** `rejected`: the gateway rejected the request or never received it, so it is free unless `body` reports usage. */
  | { error: ModelError; rejected: boolean }
);

export interface CompletionRequest {
  model: string;
  cacheKey: string;
  body: RequestBody;
  timeoutS: number;
}

/** Sends one Chat Completions request. `timeoutS` includes the response body. Never rejects. */
export async function requestCompletion(
  client: GatewayClient,
  { model, cacheKey, body, timeoutS }: CompletionRequest,
  signal: AbortSignal,
): Promise<CompletionResult> {
  if (signal.aborted) return createFailure("lost", ABORTED_MESSAGE, true);
  try {
    const headers = {
      "content-length": String(body.length),
      // OpenRouter routes a session to the provider that has its prefix cached. Other endpoints ignore the header.
      "x-session-id": encodeURIComponent(cacheKey).slice(0, 256),
    };
    const response = await client.post("/chat/completions", { body, headers, signal, timeoutMs: timeoutS * 1000 });
    return parseCompletion(await response.text(), response.headers, model);
  } catch (error) {
    if (error instanceof GatewayStatusError) {
      const { body: errorBody, status, headers } = error;
      return {
        body: asObject(errorBody),
        headers,
        error: parseModelError(errorBody, status, headers, model),
        rejected: true,
      };
    }
    if (signal.aborted) return createFailure("lost", ABORTED_MESSAGE);
    if (error instanceof RequestTimeoutError) {
      return createFailure("transient", `The gateway's response was incomplete after ${timeoutS} s (model.timeout_s).`);
    }
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "UND_ERR_INVALID_ARG") {
      return createFailure("account", "model.api_key or model.headers contains an invalid header character.", true);
    }
    return createFailure("transient", message, isUnsentRequestError(error));
  }
}

const createFailure = (kind: ModelError["kind"], message: string, rejected = false): CompletionResult => ({
  body: {},
  error: { kind, message },
  rejected,
});

function parseCompletion(text: string, headers: Headers, model: string): CompletionResult {
  let body: JsonObject;
  try {
    body = parseResponseBody(text);
  } catch {
    return {
      ...createFailure("transient", `The gateway's response is not JSON (check model.base_url): ${text}`),
      headers,
    };
  }
  const choice = asObject(Array.isArray(body.choices) ? body.choices[0] : undefined);
  const error = body.error || choice.error;
  if (error) return { body, headers, error: parseModelError({ error }, 200, headers, model), rejected: true };

  const finishReason = asNonEmptyString(choice.finish_reason) ?? "";
  if (INTERRUPTED_FINISH_REASONS.has(finishReason)) {
    return {
      ...createFailure(
        "transient",
        `The provider interrupted the response (finish_reason: ${finishReason}).`,
        finishReason === "error",
      ),
      body,
      headers,
    };
  }
  if (isObject(choice.message)) return { body, headers, choice, message: parseMessage(choice.message) };
  return { ...createFailure("transient", "The gateway's response contains no message."), body, headers };
}
