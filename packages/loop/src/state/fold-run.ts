import { applyEvent, type EventOf, foldProgress, getMessageText, type RunEvent } from "@errand/protocol";
import { canClipMore } from "../context/fit-context.ts";
import { getOutputLength, renderToolResult } from "../context/render-result.ts";
import { addMessage, clipResult, createTranscript } from "../context/transcript.ts";
import type { Turn } from "../turn.ts";
import { createFallbackState, recordCorrection, recordFailure } from "./fallback-state.ts";
import type { RunState } from "./run-state.ts";
import { recordReset, recordSessionUse, reportResets } from "./session-state.ts";
import { answerCall, openStep, recordDecision } from "./step.ts";

/** Depends only on what is stored: it reads no config, clock or server. */
export function foldRun({
  spec,
  events,
  renderToolOutput,
}: Pick<Turn, "spec" | "events" | "renderToolOutput">): RunState {
  const state: RunState = {
    prompt: spec.request.prompt,
    renderToolOutput,
    progress: foldProgress([]),
    transcript: createTranscript(),
    fallback: createFallbackState([spec.model, ...spec.fallbacks]),
    offeredToolNames: new Set(),
    usedCallIds: new Set(),
    step: new Map(),
    unansweredCount: 0,
    finalReply: null,
    countedCallKeys: new Set(),
    deniedSignatures: new Set(),
    deniedAfterResetSignatures: new Set(),
    succeededSignatures: new Set(),
    unknownSignatures: new Set(),
    serversWithUnknownWrites: new Set(),
    lastWriteByServer: new Map(),
    hasDeniedWrite: false,
    hasInvalidCall: false,
    placeholderKinds: new Set(),
    hasClippedResults: false,
    sessions: new Map(),
    lastResults: new Map(),
    repeatedStepCount: 0,
    serverRetryCount: 0,
    renderedLength: 0,
    rawLength: 0,
    toolListHashes: [],
    lastUsage: null,
    tokenCeiling: Number.POSITIVE_INFINITY,
  };
  for (const event of events) applyToRun(state, event);
  return state;
}

/** For a `tool.ended`, `resultText` saves rendering a result that the caller has rendered already. */
export function applyToRun(state: RunState, event: RunEvent, resultText?: string): void {
  const started = state.progress.openModelCall;
  applyEvent(state.progress, event);
  switch (event.type) {
    case "prompt.set":
      addMessage(state.transcript, { role: "system", content: event.system });
      addMessage(state.transcript, { role: "user", content: state.prompt });
      for (const name of event.tools) state.offeredToolNames.add(name);
      break;
    case "model.started":
      state.toolListHashes = event.tool_lists ?? state.toolListHashes;
      state.fallback.pendingBackoff = null;
      break;
    case "model.replied":
      if (started)
        state.lastUsage = {
          model: started.model,
          usage: event.usage,
          cost: event.cost,
          countedTokens: sumInputTokens(started),
        };
      openStep(state, event);
      break;
    case "model.failed":
      if (event.error.kind === "context" && started && canClipMore(state.transcript)) {
        state.tokenCeiling = Math.floor(Math.min(state.tokenCeiling, sumInputTokens(started)) * 0.6);
      } else {
        recordFailure(state.fallback, event);
        if (event.error.kind === "context") state.tokenCeiling = Number.POSITIVE_INFINITY;
      }
      break;
    case "model.nudged":
      if (event.reason === "announced_call" && state.finalReply)
        state.lastAnnouncement = getMessageText(state.finalReply)?.trim();
      state.finalReply = null;
      addMessage(state.transcript, { role: "user", content: event.text });
      recordCorrection(state.fallback, event);
      break;
    case "approval.asked": {
      const call = state.step.get(event.call);
      if (call) Object.assign(call, { approval: event, decision: undefined });
      const session = state.sessions.get(event.server);
      if (session && event.session_reset) session.areCallsStale = false;
      break;
    }
    case "approval.decided":
      recordDecision(state, event);
      break;
    case "tool.started": {
      state.countedCallKeys.add(event.call);
      if (event.session) recordSessionUse(state.sessions, event.server, event.session);
      const call = state.step.get(event.call);
      if (call) call.isRepeatable = event.repeatable;
      break;
    }
    case "session.reset":
      if (!recordReset(state.sessions, event, state.step.values())) break;
      state.lastWriteByServer.delete(event.server);
      if (state.step.size === 0) reportResets(state.sessions, state.transcript);
      break;
    case "tool.ended": {
      const result = resultText ?? renderToolResult(event, state.renderToolOutput);
      state.rawLength += getOutputLength(event.output);
      for (const kind of event.output.placeholders ?? []) state.placeholderKinds.add(kind);
      state.serverRetryCount = 0;
      answerCall(state, event.call, { type: event.type, status: event.status, result });
      break;
    }
    case "tool.withheld":
      answerCall(state, event.call, event);
      break;
    case "call.answered":
      state.hasInvalidCall ||= event.status === "error";
      for (const name of event.added_tools ?? []) state.offeredToolNames.add(name);
      answerCall(state, event.call, event);
      break;
    case "results.clipped":
      state.hasClippedResults = true;
      for (const { call, chars } of event.clips) clipResult(state.transcript, call, chars);
      state.offeredToolNames.add("read_result");
      break;
    case "run.parked":
      if (event.reason !== "retry") break;
      // The retry is for the gateway if a backoff is pending, and for an MCP server otherwise.
      if (!state.fallback.pendingBackoff) state.serverRetryCount += 1;
      state.fallback.pendingBackoff = null;
      break;
  }
}

const sumInputTokens = ({ split }: EventOf<"model.started">) => split.prompt + split.tool_definitions + split.results;
