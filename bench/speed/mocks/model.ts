import { MODEL, SERVER, type Workload } from "../workload.ts";
import { createReceipt, getToolName } from "./tool-data.ts";

export interface ChatRequest {
  messages: { role: string; content: unknown }[];
  tools?: { function: { name: string } }[];
}

/** Two reads, a write and a read, in turn. All are among the first three tools. */
const CALLED_TOOL_INDEXES = [0, 1, 2, 0];
/** Above this tool count, a worker may defer tool definitions. */
const MAX_EAGER_TOOLS = 24;

const getContentText = (content: unknown) => (typeof content === "string" ? content : JSON.stringify(content));

/** The scripted model. Throws unless the request contains the result of the run's previous tool call. */
export function createNextReply({ messages, tools = [] }: ChatRequest, bytes: number, workload: Workload) {
  const runId = /account (\d+)/.exec(getContentText(messages.find(({ role }) => role === "user")?.content))?.[1];
  if (!runId) throw new Error("The request has no user message with an account number.");
  if (workload.tools <= MAX_EAGER_TOOLS && tools.length < workload.tools) {
    throw new Error(`A request offered ${tools.length} of ${workload.tools} tools.`);
  }
  const results = messages.filter(({ role }) => role === "tool");
  const step = results.length;
  const createQuery = (index: number) => `account ${runId} page ${index}`;
  const latest = results.at(-1);
  if (latest && !getContentText(latest.content).includes(createReceipt(createQuery(step - 1)))) {
    throw new Error(`A tool's result did not reach the model: ${getContentText(latest.content).slice(0, 300)}`);
  }

  const final = step === workload.modelCalls - 1;
  const tool = getToolName(CALLED_TOOL_INDEXES[step % CALLED_TOOL_INDEXES.length] as number);
  const name =
    tools.find((definition) => definition.function.name.endsWith(tool))?.function.name ?? `${SERVER}__${tool}`;
  const call = { name, arguments: JSON.stringify({ query: createQuery(step), limit: 20, status: "open" }) };
  const message = final
    ? { role: "assistant", content: `Account ${runId} has three open deals, and its record is up to date.` }
    : {
        role: "assistant",
        content: null,
        tool_calls: [{ id: `call_${runId}_${step}`, type: "function", function: call }],
      };
  const prompt_tokens = Math.ceil(bytes / 4);
  const completion = {
    id: `gen-${runId}-${step}`,
    object: "chat.completion",
    created: Math.floor(Date.now() / 1000),
    model: MODEL,
    choices: [{ index: 0, message, finish_reason: final ? "stop" : "tool_calls" }],
    usage: { prompt_tokens, completion_tokens: 30, total_tokens: prompt_tokens + 30, cost: 0.0002 },
  };
  return { run: runId, final, body: JSON.stringify(completion) };
}

export const MODEL_LIST = JSON.stringify({
  data: [{ id: MODEL, context_length: 1_000_000, pricing: { prompt: "0.00000015", completion: "0.0000006" } }],
});
