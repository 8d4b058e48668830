/** The minimum cost of a journalled run: the same requests and appends, with no SDK, validation or error handling. */
import { Redis } from "ioredis";
import { Agent } from "undici";
import { startQueueWorker, workerSettings } from "./serve.ts";

const { model, server, redisUrl, queue } = workerSettings;
if (!("url" in server)) throw new Error("The floor contender requires server.url: it does not support stdio.");
const redis = new Redis(redisUrl, { enableAutoPipelining: true });
const agent = new Agent();
const headers = { "content-type": "application/json", authorization: `Bearer ${model.api_key}` };
const chatUrl = new URL(`${model.base_url}/chat/completions`);
const mcpUrl = new URL(server.url);

function postJson({ origin, pathname: path }: URL, body: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    agent.dispatch(
      { origin, path, method: "POST", headers, body },
      {
        onRequestStart() {},
        onResponseStart() {},
        onResponseData: (_, chunk) => void chunks.push(chunk),
        onResponseEnd: () => resolve(Buffer.concat(chunks).toString()),
        onResponseError: (_, error) => reject(error),
      },
    );
  });
}

async function callMcp(method: string, params: object) {
  return JSON.parse(await postJson(mcpUrl, JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }))).result;
}

const mcpTools: { name: string; description: string; inputSchema: object }[] = (await callMcp("tools/list", {})).tools;
const tools = mcpTools.map(({ name, description, inputSchema: parameters }) => ({
  type: "function",
  function: { name, description, parameters },
}));
const bodyPrefix = `{"model":"${model.default}","tools":${JSON.stringify(tools)},"messages":[`;

startQueueWorker(async (content, id) => {
  // As in Errand, each result is appended together with the next step's start event.
  const appendEvents = (...events: object[]) =>
    redis.rpush(`journal:${queue}:${id}`, ...events.map((event) => JSON.stringify({ at: Date.now(), ...event })));
  await appendEvents({ type: "turn.started" });
  let messages = JSON.stringify({ role: "user", content });
  let latestEvent: object = { type: "prompt.set" };
  for (;;) {
    await appendEvents(latestEvent, { type: "model.started" });
    const { choices, usage } = JSON.parse(await postJson(chatUrl, `${bodyPrefix}${messages}]}`));
    const { message } = choices[0];
    const call = message.tool_calls?.[0];
    await appendEvents({ type: "model.replied", message, usage }, { type: call ? "tool.started" : "run.ended" });
    if (!call) return message.content;

    const { name, arguments: args } = call.function;
    const result = (await callMcp("tools/call", { name, arguments: JSON.parse(args) })).content[0].text;
    latestEvent = { type: "tool.ended", result };
    messages += `,${JSON.stringify(message)},${JSON.stringify({ role: "tool", tool_call_id: call.id, content: result })}`;
  }
});
