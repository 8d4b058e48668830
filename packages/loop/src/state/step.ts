// The part of the fold that follows one reply's calls, from the reply to the last answer.
import { type EventOf, getToolCalls, type JsonObject, toCanonicalJson } from "@errand/protocol";
import { ResultText } from "../context/result-text.ts";
import { addReply, addResult, type CallAnswer } from "../context/transcript.ts";
import { dropModel, recordInvalidResponse, recordReply } from "./fallback-state.ts";
import type { Call, RunState } from "./run-state.ts";
import { reportResets } from "./session-state.ts";

/** Thresholds for consecutive steps that only repeat earlier calls and get the same results. */
export const REPEATED_STEP_LIMITS = { warn: 2, stop: 4 };

/** Once a run's results exceed this many characters in total, each further one is stored outside the heap. */
const MAX_ON_HEAP_RESULT_CHARS = 128_000;

export function openStep(state: RunState, reply: EventOf<"model.replied">): void {
  addReply(state.transcript, reply.message);
  recordReply(state.fallback);
  const signatures = new Set<string>();
  let previous: Call | undefined;
  for (const [index, { id, ...target }] of getToolCalls(reply.message).entries()) {
    const key = `${state.progress.stepCount}.${index}`;
    // A reply is repaired before it is journalled, so these are always a JSON object.
    const args: JsonObject = JSON.parse(target.arguments);
    const signature = target.name + toCanonicalJson(args);
    previous = {
      key,
      id,
      name: target.name,
      arguments: args,
      signature,
      isDuplicate: signatures.has(signature),
      writeTarget: reply.write_targets?.[index],
      previous,
    };
    state.step.set(key, previous);
    signatures.add(signature);
    state.usedCallIds.add(id);
    // A model that calls a deferred tool by name needs its schema from then on.
    state.offeredToolNames.add(target.name);
  }
  state.unansweredCount = state.step.size;
  state.finalReply = state.step.size === 0 ? reply.message : null;
}

export function answerCall(
  state: RunState,
  key: string,
  { type, status, result }: Omit<CallAnswer, "result"> & { result: string },
): void {
  const call = state.step.get(key);
  if (!call || call.answer) return;
  state.renderedLength += result.length;
  const isOffHeap = state.renderedLength > MAX_ON_HEAP_RESULT_CHARS;
  call.answer = { type, status, result: new ResultText(result, { isOffHeap }) };
  if (status === "ok") state.succeededSignatures.add(call.signature);
  if (status === "ok") state.hasInvalidCall = false;
  if (status === "skipped") state.countedCallKeys.add(call.key);
  const toolCall = state.progress.toolCalls.get(key);
  if (toolCall?.kind === "write" && (status === "ok" || status === "unknown")) {
    state.lastWriteByServer.set(toolCall.server, call.signature);
    const session = state.sessions.get(toolCall.server);
    if (session) session.hasWritten = true;
  }
  if (toolCall && status === "unknown") {
    state.unknownSignatures.add(call.signature);
    state.serversWithUnknownWrites.add(toolCall.server);
  }
  state.unansweredCount -= 1;
  if (state.unansweredCount === 0) closeStep(state);
}

/** Results enter the transcript in the order of their calls, whichever finished first. */
function closeStep(state: RunState): void {
  let isRepeatedStep = true;
  let invalidCallCount = 0;
  let lastCall: { name: string; result: ResultText | string } = { name: "", result: "" };
  for (const { key, id, name, signature, answer, isRepeatable } of state.step.values()) {
    if (!answer) continue;
    addResult(state.transcript, { call: key, id }, answer);
    isRepeatedStep &&=
      answer.result.equals(state.lastResults.get(signature)) && !(isRepeatable && answer.status === "ok");
    state.lastResults.set(signature, answer.result);
    if (answer.type !== "tool.ended" && answer.status === "error") invalidCallCount += 1;
    lastCall = { name, result: answer.result };
  }

  state.repeatedStepCount = isRepeatedStep ? state.repeatedStepCount + 1 : 0;
  if (invalidCallCount === state.step.size) {
    const message = `The model repeatedly made invalid tool calls. Last call, to ${lastCall.name}: ${lastCall.result}`;
    recordInvalidResponse(state.fallback, { code: "invalid_tool_calls", message });
  } else if (state.repeatedStepCount >= REPEATED_STEP_LIMITS.stop) {
    state.repeatedStepCount = 0;
    const message = `The model repeatedly called ${lastCall.name} with the same arguments and the same result.`;
    dropModel(state.fallback, { code: "repeated_call", message });
  } else {
    state.fallback.invalidResponseCount = 0;
  }
  state.step.clear();
  reportResets(state.sessions, state.transcript);
}

export function recordDecision(state: RunState, decision: EventOf<"approval.decided">): void {
  const call = state.step.values().find(({ approval }) => approval?.id === decision.id);
  if (!call?.approval || call.decision) return;
  call.decision = decision;
  const { server, kind, session_reset } = call.approval;
  if (decision.decision === "approve") {
    const session = state.sessions.get(server);
    if (session && session_reset) session.unconfirmedReset = undefined;
    return;
  }
  state.hasDeniedWrite ||= kind === "write";
  (session_reset || decision.session_reset ? state.deniedAfterResetSignatures : state.deniedSignatures).add(
    call.signature,
  );
}
