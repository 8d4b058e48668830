import { randomUUID } from "node:crypto";
import type { ShutdownScope } from "../../runtime/shutdown-scope.ts";
import { startLocalEndpoint } from "./local-endpoint.ts";

export const DIGEST_PROMPT = "Summarise the page 'Weekly Skill' and append the summary to the page 'Digest'.";
export const PRACTICE_PROMPT = "Create a page 'This Week' that lists the open tasks of 'Weekly Skill'.";

const MODEL_ID = "scripted-mock";

type ScriptedToolCall = [tool: string, args: Record<string, unknown>];
/** Yields tool calls, receives their results, and returns the final output. */
type Script = Generator<ScriptedToolCall, string, string>;

function* findPage(title: string): Generator<ScriptedToolCall, string, string> {
  const searchResult = yield ["search_pages", { query: title }];
  const id = new RegExp(`^${title} \\(id: (.+)\\)$`, "m").exec(searchResult)?.[1];
  if (!id)
    throw new Error(`The mock model expected a page titled "${title}", but search_pages returned: ${searchResult}`);
  return id;
}

function* runDigestScript(): Script {
  const page = yield ["read_page", { id: yield* findPage("Weekly Skill") }];
  const heading = /^## .*/m.exec(page)?.[0];
  const firstSentences = page.split("\n\n").flatMap((paragraph) => /^\w[^.]*\./.exec(paragraph) ?? []);
  const markdown = `${heading}\n\n${firstSentences.map((sentence) => `- ${sentence}`).join("\n")}`;
  const result = yield ["append_to_page", { id: yield* findPage("Digest"), markdown }];
  return `I summarised 'Weekly Skill' in ${firstSentences.length} points. ${result}`;
}

function* runPracticeScript(): Script {
  const page = yield ["read_page", { id: yield* findPage("Weekly Skill") }];
  return yield ["create_page", { title: "This Week", markdown: page.match(/^- \[ \] .*/gm)?.join("\n") ?? "" }];
}

const SCRIPTS = new Map([
  [DIGEST_PROMPT, runDigestScript],
  [PRACTICE_PROMPT, runPracticeScript],
]);

/** Replays the script against the tool results in `messages`, so the server is stateless. */
function createNextMessage(messages: { role: string; content: string }[]) {
  const userMessages = messages.filter(({ role }) => role === "user").map(({ content }) => content);
  const script = [...SCRIPTS].find(([prompt]) => userMessages.some((text) => text.includes(prompt)))?.[1]();
  const reason = "The scripted mock supports only the demo's two tasks. Set OPENROUTER_API_KEY for a real model.";
  if (!script) return createToolCallMessage("decline", { reason });
  let step = script.next();
  for (const { role, content } of messages) if (role === "tool" && !step.done) step = script.next(content);
  return step.done
    ? { role: "assistant", content: step.value }
    : createToolCallMessage(`pages__${step.value[0]}`, step.value[1]);
}

const createToolCallMessage = (name: string, args: unknown) => ({
  role: "assistant",
  content: null,
  tool_calls: [{ id: randomUUID(), type: "function", function: { name, arguments: JSON.stringify(args) } }],
});

const estimateTokens = (text: string) => Math.ceil(text.length / 4);

/** Starts a mock gateway with scripted responses and zero cost. Returns the config's `model` section. */
export async function startMockModel(scope: ShutdownScope): Promise<{ base_url: string; default: string }> {
  const base_url = await startLocalEndpoint((request, body) => {
    if (request.method === "GET") return { data: [{ id: MODEL_ID, pricing: { prompt: "0", completion: "0" } }] };
    const message = createNextMessage(JSON.parse(body).messages);
    return {
      model: MODEL_ID,
      choices: [{ message, finish_reason: message.content === null ? "tool_calls" : "stop" }],
      usage: {
        prompt_tokens: estimateTokens(body),
        completion_tokens: estimateTokens(JSON.stringify(message)),
        cost: 0,
      },
    };
  }, scope);
  return { base_url, default: MODEL_ID };
}
