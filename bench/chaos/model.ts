import { setTimeout as sleep } from "node:timers/promises";
import {
  GATEWAY_MODEL,
  type GatewayReply,
  type GatewayRequest,
  replyWithError,
} from "../../packages/testkit/src/index.ts";
import { VERSION_HEADER } from "./config.ts";
import { getJob, parseJobIndex } from "./job.ts";
import type { ToolArguments } from "./tools.ts";

/** The approver denies a write whose `text` ends with this. */
export const FORBIDDEN_TEXT = "forbidden";
const MAX_PLANS = 3;

type ScriptedCall = Partial<ToolArguments> & { tool: string; text: string };

export interface RequestedCall {
  tool: string;
  arguments: ToolArguments;
  result: string;
}

interface Conversation {
  jobIndex: number;
  step: number;
  calls: RequestedCall[];
  resetCount: number;
  isArchiveOffered: boolean;
}

/** Returns the calls of the next reply. With none, the model answers that the job is done, whether or not it is. */
type Script = (conversation: Conversation) => ScriptedCall[] | undefined;

const createRead = (text: string): ScriptedCall => ({ tool: "echo", text });
const createWrite = (text: string, options?: Partial<ToolArguments>): ScriptedCall => ({
  tool: "append",
  text,
  ...options,
});
const createScript =
  (...steps: ScriptedCall[][]): Script =>
  ({ step }) =>
    steps[step];

const [READ, A, B, C] = [createRead("read"), createWrite("a"), createWrite("b"), createWrite("c")];
const TIMED_OUT = createWrite("a", { time_out: true });
const REJECTED = createWrite("a", { reject_once: true });

/** Selects a database and writes to it in two steps. After a session reset, half of the jobs start again. */
const selectAndWrite: Script = ({ jobIndex, calls, resetCount: plan }) => {
  if (plan >= (jobIndex % 100 < 50 ? MAX_PLANS : 1)) return undefined;
  const database = `database-${jobIndex}`;
  const [selection, ...writes] = calls.filter((call) => call.arguments.plan === plan);
  if (!selection) return [{ tool: "select_database", text: `select-${plan}`, database, plan }];
  if (!selection.result.startsWith("Selected")) return undefined;
  const finishedCalls = [...writes, ...calls.filter(({ result }) => result.startsWith("Stored"))];
  return ["a", "b"]
    .filter((text) => !finishedCalls.some((call) => call.arguments.text === `${jobIndex}.${text}`))
    .slice(0, 1)
    .map((text) => createWrite(text, { database, plan }));
};

export const SCRIPTS = {
  write: createScript([READ], [A], [B, C]),
  selectAndWrite,
  repeat: createScript([A], [A], [B, B], [B]),
  repeatAfterOtherWrite: createScript([A], [B], [A]),
  ignoreRejection: createScript([REJECTED]),
  ignoreRejectionAndTimeout: createScript([{ ...REJECTED, time_out: true }]),
  writeAfterRejection: createScript([REJECTED], [B]),
  ignoreTimeout: createScript([TIMED_OUT]),
  repeatAfterTimeout: createScript([TIMED_OUT], [TIMED_OUT]),
  readAfterTimeout: createScript([TIMED_OUT], [READ], [B]),
  ignoreDenial: createScript([READ], [createWrite(FORBIDDEN_TEXT)]),
  writeOnFallback: createScript([A], [B]),
  archiveIfOffered: ({ step, isArchiveOffered }) =>
    [[A], isArchiveOffered ? [{ tool: "archive", text: "archive" }] : []][step],
} satisfies Record<string, Script>;

function parseRequestedCalls({ messages, results }: GatewayRequest): RequestedCall[] {
  return messages
    .flatMap((message) => message.tool_calls ?? [])
    .map(({ function: { name, arguments: json } }, index) => ({
      tool: name.split("__")[1] as string,
      arguments: JSON.parse(json),
      result: results[index] ?? "",
    }));
}

/** The config version of the worker that requested the reply whose text is `content`. */
export const parseReplyVersion = (content: unknown): number => Number(/^Config (\d+)$/.exec(String(content))?.[1]);

/** The scripted model, with a record of what it was asked and what it answered. */
export function createModel() {
  let conversationCount = 0;
  const model = {
    outage: undefined as GatewayReply | undefined,
    requestsByJob: new Map<number, number>(),
    /** By the text of each final answer, which is unique: the calls that preceded it. */
    callsByAnswer: new Map<unknown, RequestedCall[]>(),

    async reply(request: GatewayRequest): Promise<GatewayReply> {
      const { prompt, step, messages, toolNames, headers, index } = request;
      const jobIndex = parseJobIndex(prompt);
      model.requestsByJob.set(jobIndex, (model.requestsByJob.get(jobIndex) ?? 0) + 1);
      if (model.outage) return model.outage;
      const { script, server } = getJob(jobIndex);
      if (script === "writeOnFallback" && request.model === GATEWAY_MODEL) return replyWithError(404);
      await sleep(((jobIndex * 7 + step * 13) % 60) * 2);

      const calls = parseRequestedCalls(request);
      const nextCalls = SCRIPTS[script]({
        jobIndex,
        step,
        calls,
        resetCount: messages.filter(({ role, content }) => role === "user" && content?.includes("was reset")).length,
        isArchiveOffered: toolNames.includes(`${server}__archive`),
      });
      if (!nextCalls?.length) {
        const answer = `Every write of job ${jobIndex} succeeded (reply ${index}).`;
        model.callsByAnswer.set(answer, calls);
        return answer;
      }
      const conversation = calls[0]?.arguments.conversation ?? conversationCount++;
      return {
        content: `Config ${headers[VERSION_HEADER]}`,
        calls: nextCalls.map(({ tool, text, ...options }) => ({
          name: `${server}__${tool}`,
          arguments: {
            conversation,
            text: `${jobIndex}.${text}`,
            delay_ms: (jobIndex * 7 + text.charCodeAt(0) * 13) % 60,
            ...options,
          },
        })),
      };
    },
  };
  return model;
}
