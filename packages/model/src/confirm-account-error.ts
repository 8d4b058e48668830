import { type EventOf, type ModelAttempt, type ModelRequest, NO_TOKENS } from "@errand/protocol";

type ModelFailure = EventOf<"model.failed">;

/** An account that cannot afford this many input tokens of the default model counts as empty. */
const MAX_SMALL_REQUEST_TOKENS = 2000;
/** The lowest output limit that every provider accepts. */
const CONFIRMATION_OUTPUT_TOKENS = 16;

const CONFIRMATION_REQUEST = {
  messages: [{ role: "user", content: "Reply with the word OK." }],
  tools: [],
  cacheKey: "check",
  estimate: { ...NO_TOKENS, input_tokens: 15, output_tokens: CONFIRMATION_OUTPUT_TOKENS },
} as const;

interface ConfirmationContext {
  /** The request that failed. */
  request: ModelRequest;
  defaultModel: string;
  sendRequest(request: ModelRequest, maxOutputTokens: number): Promise<ModelAttempt>;
}

/**
 * An `account` error pauses every run, but a caller chooses the model and the size of a request, and a gateway may
 * reject either with the same error as an invalid key or an empty account. So the error keeps its kind only if a
 * minimal request to the default model gets it too. Otherwise it becomes `model_access`, with that request's charge.
 */
export async function confirmAccountError(
  failure: ModelFailure,
  { request, defaultModel, sendRequest }: ConfirmationContext,
): Promise<ModelFailure> {
  if (request.model === defaultModel && request.estimate.input_tokens <= MAX_SMALL_REQUEST_TOKENS) return failure;
  const confirmation = await sendRequest(
    { ...CONFIRMATION_REQUEST, model: defaultModel, serializedMessages: [] },
    CONFIRMATION_OUTPUT_TOKENS,
  );
  if (confirmation.type === "model.failed" && confirmation.error.kind === "account") return failure;
  return { ...failure, ...sumCharges(failure, confirmation), error: { ...failure.error, kind: "model_access" } };
}

function sumCharges(first: ModelAttempt, second: ModelAttempt): Pick<ModelAttempt, "usage" | "cost"> {
  const usage = { ...first.usage };
  for (const field of Object.keys(usage) as (keyof typeof usage)[]) usage[field] += second.usage[field];
  if (!first.cost.nanos) return { usage, cost: second.cost };
  return { usage, cost: { nanos: first.cost.nanos + (second.cost.nanos ?? 0), source: first.cost.source } };
}
