import { type EventOf, getMaxModelAttempts, type RunError, type RunErrorCode } from "@errand/protocol";

type ModelFailure = EventOf<"model.failed">;

/** Consecutive failed attempts or invalid responses before a fallback is used. */
const ATTEMPTS_BEFORE_FALLBACK = 3;
const MAX_LAST_MODEL_INVALID_RESPONSES = 4;
/** If an attempt's duration plus its Retry-After exceeds this, a fallback is used immediately. */
const SLOW_FAILURE_THRESHOLD_MS = 5000;

const CORRECTION_ERRORS = {
  empty_reply: ["empty_reply", "The model repeatedly replied with neither an answer nor a call."],
  cut_off: ["model_error", "The model's replies were repeatedly truncated. Increase model.max_output_tokens."],
  filtered: ["model_error", "The provider's content filter repeatedly blocked the reply."],
  leaked_call: ["invalid_tool_calls", "The model repeatedly wrote tool calls as text."],
  announced_call: ["empty_reply", "The model repeatedly announced a tool call without making it."],
  invalid_output: ["invalid_output", "The model returned no answer that matches output_schema."],
  required_tool_missing: [
    "required_tool_missing",
    "The model repeatedly answered without calling a tool in require_tools.",
  ],
} as const satisfies Record<string, [RunErrorCode, string]>;

export type CorrectionReason = keyof typeof CORRECTION_ERRORS | "repeated_call";

/** The remaining models in priority order, and the consecutive failure counts. */
export interface FallbackState {
  /** The remaining models. `models[0]` is in use. */
  readonly models: string[];
  /** The latest model error. It becomes the run's error when `models` is empty. */
  error: RunError | null;
  /** Consecutive invalid responses. */
  invalidResponseCount: number;
  /** Consecutive transient failures: across all models, and of `models[0]`. */
  transientErrorCount: number;
  modelErrorCount: number;
  /** The failure whose backoff has not elapsed yet. */
  pendingBackoff: ModelFailure["error"] | null;
  /** The last failure of each model that was rotated out. Its backoff applies when the model is selected again. */
  readonly pendingBackoffByModel: Map<string, ModelFailure["error"]>;
  /** The `model_access` errors of the current pass over `models`. The run parks once every model has one. */
  readonly accessErrorByModel: Map<string, ModelFailure["error"]>;
  /** The number of earlier consecutive passes in which every model had a `model_access` error. */
  accessRetryCount: number;
}

export const createFallbackState = (models: readonly string[]): FallbackState => ({
  models: [...new Set(models)],
  error: null,
  invalidResponseCount: 0,
  transientErrorCount: 0,
  modelErrorCount: 0,
  pendingBackoff: null,
  pendingBackoffByModel: new Map(),
  accessErrorByModel: new Map(),
  accessRetryCount: 0,
});

export function recordReply(state: FallbackState): void {
  state.transientErrorCount = 0;
  state.modelErrorCount = 0;
  state.pendingBackoffByModel.clear();
  state.accessErrorByModel.clear();
  state.accessRetryCount = 0;
}

/** Returns the next model and its error if every remaining model has a `model_access` error. */
export function findBlockingAccessError({ models, accessErrorByModel }: FallbackState) {
  const [model = ""] = models;
  const error = accessErrorByModel.get(model);
  return error && models.every((name) => accessErrorByModel.has(name)) ? { model, error } : undefined;
}

export function recordFailure(state: FallbackState, failure: ModelFailure): void {
  const { kind, message } = failure.error;
  // Neither kind is caused by the model, so neither counts as an attempt.
  if (kind === "lost" || kind === "account") return;
  const error: RunError = {
    code: kind === "context" ? "context_exceeded" : "model_error",
    message: `${failure.model}: ${message}`,
  };
  if (findBlockingAccessError(state)) {
    state.accessErrorByModel.clear();
    state.accessRetryCount += 1;
  }
  if (kind === "model_access") {
    recordAccessError(state, failure.error, error);
    return;
  }
  if (kind !== "transient") {
    dropModel(state, error);
    return;
  }

  state.transientErrorCount += 1;
  state.modelErrorCount += 1;
  state.pendingBackoff = failure.error;
  state.error = error;
  const [model, fallback] = state.models;
  if (model) state.accessErrorByModel.delete(model);
  const isSlow = failure.duration_ms + (failure.error.retry_after_ms ?? 0) > SLOW_FAILURE_THRESHOLD_MS;
  const maxAttempts = getMaxModelAttempts({ status: failure.error.status, wasBilled: failure.usage.input_tokens > 0 });
  if (state.transientErrorCount >= maxAttempts + ATTEMPTS_BEFORE_FALLBACK * (state.models.length - 1)) {
    state.error = { ...error, message: `${error.message} (failed after ${state.transientErrorCount} attempts)` };
    state.models.length = 0;
  } else if (model && fallback && (isSlow || state.modelErrorCount >= ATTEMPTS_BEFORE_FALLBACK)) {
    // Rotated to the end instead of removed, since it may recover before its fallbacks do.
    state.models.push(model);
    state.pendingBackoffByModel.set(model, failure.error);
    switchToNextModel(state);
  }
}

/** Rotates the model to the end without counting an attempt, since adding credit makes it usable again. */
function recordAccessError(state: FallbackState, modelError: ModelFailure["error"], runError: RunError): void {
  const [model] = state.models;
  if (model === undefined) return;
  state.error = runError;
  state.accessErrorByModel.set(model, modelError);
  state.pendingBackoffByModel.delete(model);
  state.models.push(model);
  switchToNextModel(state);
}

export function recordCorrection(state: FallbackState, { reason, text }: EventOf<"model.nudged">): void {
  if (!Object.hasOwn(CORRECTION_ERRORS, reason)) return;
  const [code, message] = CORRECTION_ERRORS[reason as keyof typeof CORRECTION_ERRORS];
  const includesCorrection = code === "invalid_output" || code === "required_tool_missing";
  recordInvalidResponse(state, {
    code,
    message: includesCorrection ? `${message} Last correction message: ${text}` : message,
  });
}

export function recordInvalidResponse(state: FallbackState, error: RunError): void {
  state.invalidResponseCount += 1;
  if (
    state.invalidResponseCount >=
    (state.models.length > 1 ? ATTEMPTS_BEFORE_FALLBACK : MAX_LAST_MODEL_INVALID_RESPONSES)
  ) {
    dropModel(state, error);
  }
}

export function dropModel(state: FallbackState, error: RunError): void {
  state.error = error;
  state.invalidResponseCount = 0;
  switchToNextModel(state);
}

function switchToNextModel(state: FallbackState): void {
  state.models.shift();
  state.modelErrorCount = 0;
  state.pendingBackoff = state.pendingBackoffByModel.get(state.models[0] ?? "") ?? null;
}
