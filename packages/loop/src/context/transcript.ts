import {
  type AssistantMessage,
  type FinishedCall,
  getMessageText,
  getToolCalls,
  type Message,
  replaceContent,
} from "@errand/protocol";
import { countTokens } from "./count-tokens.ts";
import { ResultText } from "./result-text.ts";
import { truncateMiddle } from "./truncate-middle.ts";

export interface TranscriptResult {
  readonly call: string;
  readonly id: string;
  readonly text: ResultText;
  /** True for a server's successful result. An error result may only echo the model's arguments. */
  readonly isServerData: boolean;
  /** The result's index in `messages`. */
  readonly index: number;
  shownChars: number;
  shownTokens: number;
}

/** All texts are well-formed UTF-16, because providers reject a request that contains a lone surrogate. */
export interface Transcript {
  readonly messages: Message[];
  /** Running totals, so that a step never recounts the steps before it. */
  promptTokens: number;
  resultTokens: number;
  /** By call key, oldest first. */
  readonly results: Map<string, TranscriptResult>;
  /** The results added since the latest reply. */
  unsentResults: TranscriptResult[];
}

const TOKENS_PER_MESSAGE = 4;

/** Matches the marker that replaces the truncated part of a result. */
export const TRUNCATION_MARKER = /\d characters not shown: read_result\(/;

export const createTranscript = (): Transcript => ({
  messages: [],
  promptTokens: 0,
  resultTokens: 0,
  results: new Map(),
  unsentResults: [],
});

export function addMessage(transcript: Transcript, message: { role: "system" | "user"; content: string }): void {
  transcript.messages.push({ ...message, content: message.content.toWellFormed() });
  transcript.promptTokens += TOKENS_PER_MESSAGE + countTokens(message.content);
}

export function addReply(transcript: Transcript, reply: AssistantMessage): void {
  const toolCalls = getToolCalls(reply);
  const text = getMessageText(reply)?.toWellFormed() ?? null;
  // Providers reject an assistant message that has neither text nor a call.
  const message = replaceContent(reply, toolCalls.length > 0 ? text : text?.trim() || "(no reply)", toolCalls);
  transcript.messages.push(message);
  transcript.promptTokens += TOKENS_PER_MESSAGE + countTokens(JSON.stringify(message.parts));
  transcript.unsentResults = [];
}

/** The answer to one tool call, with its result rendered as text. */
export interface CallAnswer {
  type: "tool.ended" | "tool.withheld" | "call.answered";
  status: FinishedCall["status"];
  result: ResultText;
}

export function addResult(
  transcript: Transcript,
  { call, id }: Pick<TranscriptResult, "call" | "id">,
  answer: CallAnswer,
): void {
  const needsPrefix = answer.status === "error" && !/^error\b/i.test(answer.result.toString());
  const text = needsPrefix ? new ResultText(`Error: ${answer.result}`, answer.result) : answer.result;
  const isServerData = answer.type === "tool.ended" && answer.status === "ok";
  const result = { call, id, text, isServerData, index: transcript.messages.length, shownChars: 0, shownTokens: 0 };
  transcript.results.set(call, result);
  transcript.unsentResults.push(result);
  setResultMessage(transcript, result, text.length);
}

export function clipResult(transcript: Transcript, call: string, chars: number): void {
  const result = transcript.results.get(call);
  if (result) setResultMessage(transcript, result, chars);
}

function renderContent({ id, text }: TranscriptResult, chars: number): string {
  return truncateMiddle(text.toString(), chars, (from, count) => {
    const next = JSON.stringify({ id, offset: from });
    return `[${count} of ${text.length} characters not shown: read_result(${next})]`;
  }).toWellFormed();
}

/** The message renders its content on each read, so that the heap retains no part of an off-heap result. */
const createLazyMessage = (result: TranscriptResult, chars: number): Message => ({
  role: "tool",
  tool_call_id: result.id,
  get content() {
    return renderContent(result, chars);
  },
});

function setResultMessage(transcript: Transcript, result: TranscriptResult, chars: number): void {
  const content = renderContent(result, chars);
  const tokens = TOKENS_PER_MESSAGE + countTokens(content);
  transcript.messages[result.index] = result.text.isOffHeap
    ? createLazyMessage(result, chars)
    : { role: "tool", tool_call_id: result.id, content };
  transcript.resultTokens += tokens - result.shownTokens;
  result.shownChars = chars;
  result.shownTokens = tokens;
}

/** Whether `pattern` matches the prompt or a server's successful result. Model output is not searched. */
export function isInTranscript({ messages, results }: Transcript, pattern: RegExp): boolean {
  // Unlike `test`, `search` ignores `lastIndex`.
  if (messages.slice(0, 2).some((message) => "content" in message && message.content.search(pattern) >= 0)) return true;
  for (const { isServerData, text } of results.values())
    if (isServerData && text.toString().search(pattern) >= 0) return true;
  return false;
}
