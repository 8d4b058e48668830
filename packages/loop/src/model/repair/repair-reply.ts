import {
  type EventOf,
  getMessageText,
  getRefusal,
  getTimestamp,
  getToolCalls,
  type RunEvent,
  replaceContent,
  type ToolCallPart,
  truncateEnd,
} from "@errand/protocol";
import type { ActiveRun } from "../../active-run.ts";
import { isInTranscript } from "../../context/transcript.ts";
import type { TaskOwner } from "../../json/schema/schedule-task.ts";
import type { CorrectionReason } from "../../state/fallback-state.ts";
import { resolveName, type ToolRegistry } from "../../tools/tool-registry.ts";
import { CALL_MARKUP, DSML_MARKUP, findLeakedCalls, getBareCallName } from "./leaked-calls.ts";
import { type CallTarget, type ParsedToolCall, parseToolCall } from "./parse-tool-call.ts";

/** Maximum characters of the original text in a `reply.repaired` event. */
const MAX_DETAIL_CHARS = 4000;
const MAX_CALLS_PER_REPLY = 1000;

const CORRECTION_MESSAGES = {
  cut_off: "Your reply was cut off at the output limit, so none of it was used. Send a shorter one.",
  filtered: "Your reply was stopped by a content filter, so none of it was used. Rephrase it, or decline.",
  leaked_call:
    "You wrote a tool call as text, so nothing ran. Make a real tool call. To quote markup, use a code block.",
  empty_reply: "Your reply had no tool call and no final answer. Send one.",
} satisfies Partial<Record<CorrectionReason, string>>;

const MARKUP_IN_ARGUMENTS = "Not run: call markup ran into the arguments. Make the call again without it.";

/** Servers with no reasoning parser leave the model's reasoning at the start of its text. */
const REASONING_BLOCK = /^\s*<think>.*?(?:<\/think>\s*|$)/s;

type ResponseDefect = keyof typeof CORRECTION_MESSAGES;

/**
 * Converts a reply to journal events: the reply in a form that every provider accepts as input, each repair with the
 * original text, and an error for whatever could not be repaired. They must be stored atomically, since an unanswered
 * call is assumed to be valid.
 */
export async function repairReply(
  reply: EventOf<"model.replied">,
  { state, turn, abortController }: ActiveRun,
  registry: ToolRegistry,
): Promise<RunEvent[]> {
  const owner = { apiKeyId: turn.spec.key, signal: abortController.signal };
  const at = getTimestamp();
  const events: RunEvent[] = [];
  const recordRepair = (repair: string, original: string, call?: string) =>
    events.push({ type: "reply.repaired", at, call, repair, detail: truncateEnd(original, MAX_DETAIL_CHARS) });

  let content = getMessageText(reply.message);
  let calls = getToolCalls(reply.message);
  let defect: ResponseDefect | undefined;
  if (reply.finish_reason === "length") defect = "cut_off";
  if (reply.finish_reason === "content_filter") defect = "filtered";

  if (calls.length === 0 && content && REASONING_BLOCK.test(content)) {
    recordRepair("thoughts", content);
    content = content.replace(REASONING_BLOCK, "");
  }
  // Never recovered: without markup it may as well be an answer that describes a call.
  const bareName = calls.length === 0 && content && !turn.spec.request.output_schema && getBareCallName(content);
  if (bareName && resolveName(registry, bareName)) defect ??= "leaked_call";

  const leak = content ? findLeakedCalls(content) : undefined;
  if (leak && content) {
    // Markup that occurs in the prompt or a result may be a prompt injection, so it never becomes a call.
    const isTrusted = !defect && !isInTranscript(state.transcript, CALL_MARKUP);
    const merged = await mergeLeakedCalls(calls, isTrusted ? leak.calls : [], registry, owner);
    recordRepair(merged && merged !== calls ? "leaked_call" : "stray_markup", content);
    content = leak.prose || null;
    if (merged) calls = merged;
    else defect ??= "leaked_call";
  }
  const hasAnswer = (content?.trim() && reply.finish_reason !== "tool_calls") || getRefusal(reply.message);
  if (calls.length === 0 && !hasAnswer) defect ??= "empty_reply";

  let replyProblem = defect && CORRECTION_MESSAGES[defect];
  if (calls.length > MAX_CALLS_PER_REPLY) {
    recordRepair("too_many_calls", `${calls.length} calls`);
    replyProblem ??= `Not run: your reply had ${calls.length} calls, so none was used. Send at most ${MAX_CALLS_PER_REPLY}.`;
    // One call remains, so that the error has a call to answer.
    calls = calls.slice(0, 1);
  }

  const step = state.progress.stepCount + 1;
  const ids = new Set<string>();
  const isIdUsed = (id: string) => ids.has(id) || state.usedCallIds.has(id);
  const toolCalls: ToolCallPart[] = [];
  let write_targets: EventOf<"model.replied">["write_targets"];
  let isMarkupQuoted: boolean | undefined;
  for (const [index, call] of calls.entries()) {
    const key = `${step}.${index}`;
    let { id } = call;
    for (let offset = 0; !id.trim() || isIdUsed(id); offset += 1) id = `call_${step}_${index + offset}`;
    ids.add(id);
    if (call.id !== id && call.id !== RECOVERED_CALL_ID) recordRepair("call_id", call.id, key);

    const parsed = await parseToolCall(call, registry, state.offeredToolNames, owner);
    for (const { repair, original } of parsed.repairs) recordRepair(repair, original, key);
    if (parsed.warning) events.push({ type: "run.warned", at, ...parsed.warning });
    if (DSML_MARKUP.test(parsed.text)) {
      isMarkupQuoted ??= isInTranscript(state.transcript, DSML_MARKUP);
      if (!isMarkupQuoted) parsed.problem ??= MARKUP_IN_ARGUMENTS;
    }
    const problem = replyProblem ?? parsed.problem;
    if (problem) events.push(createRejectionEvent(key, parsed, problem));
    if (parsed.tool?.kind === "write") {
      write_targets ??= {};
      write_targets[index] = { server: parsed.tool.server, tool: parsed.tool.name };
    }
    // The spread preserves signatures, which providers require in later requests.
    toolCalls.push({ ...call, id, name: parsed.name, arguments: parsed.text });
  }

  if (defect && calls.length === 0)
    events.push({ type: "model.nudged", at, reason: defect, text: CORRECTION_MESSAGES[defect] });
  const message = replaceContent(reply.message, content, toolCalls);
  return [{ ...reply, message, write_targets }, ...events];
}

/** Blank, so that a recovered call is given an id like any call without one. */
const RECOVERED_CALL_ID = " ";

/** Returns the calls to execute, or undefined if the model must be called again. */
async function mergeLeakedCalls(
  calls: ToolCallPart[],
  leaked: CallTarget[],
  registry: ToolRegistry,
  owner: TaskOwner,
): Promise<ToolCallPart[] | undefined> {
  const hasEmptyArguments = (call: ToolCallPart) => /^(\{\s*\})?$/.test(call.arguments.trim());
  if (calls.length > 0 && !calls.some(hasEmptyArguments)) return calls;

  if (leaked.length > MAX_CALLS_PER_REPLY) return;
  const parseCalls = (targets: CallTarget[]) =>
    Array.fromAsync(targets, (target) => parseToolCall(target, registry, [], owner));
  const parsed = await parseCalls(leaked);
  if (parsed.length === 0 || parsed.some(({ problem }) => problem)) return;
  if (calls.length === 0) return leaked.map((target) => ({ id: RECOVERED_CALL_ID, type: "tool_call", ...target }));

  // Some gateways send the call with no arguments, and leave the arguments in the text.
  if (calls.length !== leaked.length) return;
  if ((await parseCalls(calls)).some(({ name }, index) => name !== parsed[index]?.name)) return;
  return calls.map((call, index) => (hasEmptyArguments(call) ? { ...call, ...leaked[index] } : call));
}

function createRejectionEvent(call: string, { tool, name, value }: ParsedToolCall, result: string): RunEvent {
  const commonFields = { at: getTimestamp(), call, status: "error", result } as const;
  return tool
    ? {
        type: "tool.withheld",
        ...commonFields,
        server: tool.server,
        tool: tool.name,
        kind: tool.kind,
        arguments: value,
      }
    : { type: "call.answered", ...commonFields, name };
}
