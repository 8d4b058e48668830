import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import {
  type AppendResult,
  type EventOf,
  getRetryDelayMs,
  getTimestamp,
  getToolCalls,
  type ModelInfo,
  RETRY_POLICIES,
  toNanos,
  toUsd,
} from "@errand/protocol";
import {
  type ActiveRun,
  createFailedEvent,
  createParkedEvent,
  recordWarning,
  type TerminalEvent,
} from "../active-run.ts";
import { planClips } from "../context/fit-context.ts";
import { findBlockingAccessError } from "../state/fallback-state.ts";
import { REPEATED_STEP_LIMITS } from "../state/step.ts";
import { getOfferedTools } from "../tools/offered-tools.ts";
import type { ToolRegistry } from "../tools/tool-registry.ts";
import { estimateCall, estimateMaxNanos, getTokenEstimateRatio } from "./estimate-call.ts";
import { repairReply } from "./repair/repair-reply.ts";
import { waitForBackoff } from "./wait-for-backoff.ts";

/** Validating, folding and authorizing this many characters of arguments each get an iteration of the event loop. */
const MIN_LARGE_ARGUMENT_CHARS = 100_000;
const REPEAT_WARNING = "You are repeating calls and getting the same results. Do something else, answer, or decline.";

/** Makes one model call. The fold decides whether a failure leads to a retry or a fallback. */
export async function callModel(
  run: ActiveRun,
  registry: ToolRegistry,
  model: string,
): Promise<TerminalEvent | undefined> {
  const { turn, state, abortController, writer } = run;
  const parkedEvent = await waitForBackoff(run);
  if (parkedEvent) return parkedEvent;
  const modelInfo = await turn.model.getInfo(model);
  if (abortController.getReason()) return;

  if (state.repeatedStepCount >= REPEATED_STEP_LIMITS.warn && state.transcript.messages.at(-1)?.role === "tool") {
    writer.record({ type: "model.nudged", at: getTimestamp(), reason: "repeated_call", text: REPEAT_WARNING });
  }
  const { definitions, tokens } = fitRequest(run, registry, modelInfo);
  const { promptTokens, resultTokens, messages } = state.transcript;
  const split = { prompt: promptTokens, tool_definitions: tokens, results: resultTokens };
  const countedTokens = promptTokens + tokens + resultTokens;
  const estimate = estimateCall(state, { model, modelInfo, countedTokens });
  const estimateNanos = estimate.cost.nanos ?? 0;
  const max_nanos = estimateMaxNanos(modelInfo, countedTokens, estimate.usage);

  const { max_cost_usd } = turn.spec.limits;
  if (state.progress.costNanos + estimateNanos > toNanos(max_cost_usd)) {
    const spent = `The run has spent $${toUsd(state.progress.costNanos)}`;
    const next = `its next step, at about $${toUsd(estimateNanos)}`;
    return createFailedEvent(
      "budget_exceeded",
      `${spent}, and ${next}, would exceed $${max_cost_usd} (limits.max_cost_usd).`,
    );
  }
  const hashes = registry.toolLists.map(({ hash }) => hash);
  const tool_lists = hashes.join() === state.toolListHashes.join() ? undefined : hashes;
  // The request is prepared while `model.started` is being stored, and is sent only afterwards.
  const [result, send] = await Promise.all([
    writer.commit(
      { type: "model.started", at: getTimestamp(), model, estimate, max_nanos, split, tool_lists },
      registry.toolLists,
    ),
    turn.model.prepareCall({
      model,
      messages: [...messages],
      serializedMessages: run.serializedMessages,
      tools: definitions,
      cacheKey: registry.cacheKey,
      estimate: estimate.usage,
    }),
  ]);
  if (result !== "stored") return handleRejectedAppend(result, model, estimateNanos);

  const attempt = await send(abortController.signal);
  if (attempt.type === "model.replied")
    return recordModelReply(run, registry, model, addPricedCost(attempt, modelInfo));
  writer.record(attempt);
  const { kind, message, retry_after_ms } = attempt.error;
  if (kind === "account") return createParkedEvent("gateway_paused", { message, delay_ms: retry_after_ms });
  if (kind === "model_access") return createModelPauseEvent(run);
}

/** Returns the event that parks the run, unless a fallback remains to be tried. */
function createModelPauseEvent({ state: { fallback } }: ActiveRun): TerminalEvent | undefined {
  const blockingError = findBlockingAccessError(fallback);
  if (!blockingError) return;
  const { model, error } = blockingError;
  return createParkedEvent("gateway_paused", {
    model,
    message: `${model}: ${error.message}`,
    delay_ms: getRetryDelayMs(RETRY_POLICIES.modelAccess, fallback.accessRetryCount, error.retry_after_ms),
  });
}

/** Records that the gateway charged more than the model's price, so that the key's later calls reserve more. */
function addPricedCost(reply: EventOf<"model.replied">, modelInfo: ModelInfo): EventOf<"model.replied"> {
  const { nanos } = modelInfo.estimate(reply.usage);
  return nanos !== null && nanos < (reply.cost.nanos ?? 0) ? { ...reply, priced_nanos: nanos } : reply;
}

/** Truncates results until the request fits the context window, and returns the tools to send with it. */
function fitRequest({ state, writer }: ActiveRun, registry: ToolRegistry, modelInfo: ModelInfo) {
  const tools = getOfferedTools(registry, state.offeredToolNames);
  const reservedOutputTokens = Math.min(modelInfo.maxOutputTokens, modelInfo.contextTokens / 2);
  const maxInputTokens = Math.min(
    state.tokenCeiling,
    ((modelInfo.contextTokens - reservedOutputTokens) * 0.9) / getTokenEstimateRatio(state),
  );
  const tokenBudget = maxInputTokens - tools.tokens - state.transcript.promptTokens;
  const clips = planClips(state.transcript, { tokenBudget, contextTokens: modelInfo.contextTokens });
  if (clips.length === 0) return tools;
  writer.record({ type: "results.clipped", at: getTimestamp(), clips });
  return getOfferedTools(registry, state.offeredToolNames);
}

async function recordModelReply(
  run: ActiveRun,
  registry: ToolRegistry,
  model: string,
  reply: EventOf<"model.replied">,
): Promise<undefined> {
  const events = await repairReply(reply, run, registry);
  const argumentChars = getToolCalls(reply.message).reduce((sum, call) => sum + call.arguments.length, 0);
  const isLargeReply = argumentChars >= MIN_LARGE_ARGUMENT_CHARS;
  if (isLargeReply) await yieldToEventLoop();
  const { error } = run.state.fallback;
  if (error && model !== run.turn.spec.model) {
    recordWarning(run, {
      code: "model_fallback",
      message: `Fallback model ${model} replied instead of ${run.turn.spec.model}.`,
    });
  }
  if (reply.cost.source === "unknown") {
    const message = `${model} has no known price, so limits.max_cost_usd cannot be enforced. Add it to model.prices.`;
    recordWarning(run, { code: "model_unpriced", message });
  }
  run.writer.record(...events);
  if (isLargeReply) await yieldToEventLoop();
}

function handleRejectedAppend(
  appendResult: Exclude<AppendResult, "stored">,
  model: string,
  estimateNanos: number,
): TerminalEvent | undefined {
  if (typeof appendResult === "object") {
    const spent = `The key has spent $${toUsd(appendResult.spentNanos)} today`;
    const next = `the next step, at about $${toUsd(estimateNanos)}`;
    const budget = `its daily budget of $${toUsd(appendResult.budgetNanos)} (daily_budget_usd)`;
    return createFailedEvent(
      "budget_exceeded",
      `${spent}, and ${next}, would exceed ${budget}. It resets at 00:00 UTC.`,
    );
  }
  switch (appendResult) {
    case "budget_needs_price":
      return createFailedEvent(
        "model_unpriced",
        `The key has a budget, and ${model} has no price. Add it to model.prices.`,
      );
    case "budget_reserved":
      return createParkedEvent("budget", {
        message: "The rest of the key's daily budget is reserved for calls in flight.",
        delay_ms: getRetryDelayMs(RETRY_POLICIES.budgetReservation, 0),
      });
    // The journal writer has already aborted the turn with this reason.
    case "cancelled":
    case "superseded":
      return;
  }
}
