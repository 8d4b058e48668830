import { setTimeout as sleep } from "node:timers/promises";
import {
  callTool,
  callTools,
  type GatewayReply,
  type ReplyHandler,
  replyByStep,
} from "../../packages/testkit/src/index.ts";
import type { Stack } from "./stack.ts";

const MIB = 1024 * 1024;

export interface ScenarioContext {
  stack: Stack;
  sendRequest: Awaited<ReturnType<Stack["createTenant"]>>;
  /** An MCP server that no other scenario uses. */
  server: string;
}
/** Returns a summary of the responses. */
type Scenario = (context: ScenarioContext) => Promise<string>;
type ApiResponse = Awaited<ReturnType<ScenarioContext["sendRequest"]>>;

const createArray = <Item>(length: number, createItem: (index: number) => Item) =>
  Array.from({ length }, (_, index) => createItem(index));
const createProperties = (count: number, schema: unknown, prefix = "p") =>
  Object.fromEntries(createArray(count, (index) => [`${prefix}${index}`, schema]));
const createProse = (length: number) => "lorem ipsum dolor ".repeat(length / 18 + 1).slice(0, length);
const createRows = (byteCount: number) =>
  JSON.stringify(createArray(Math.floor(byteCount / 42), (index) => ({ id: 1e6 + index, name: "row", open: true })));
const createTextResult = (text: string) => JSON.stringify({ content: [{ type: "text", text }] });
const createTool = (index: number, fields = {}) => ({
  name: `t${index}`,
  inputSchema: { type: "object" },
  annotations: { readOnlyHint: true },
  ...fields,
});
const REQUIRED_CHAIN = createArray(8, () => 0).reduce<object>(
  (additionalProperties) => ({ type: "object", required: [..."abcdefgh"], additionalProperties }),
  {},
);

function summarizeResponses(responses: ApiResponse[]): string {
  const groups = Map.groupBy(responses, ({ status, body }) => body.error?.code ?? body.code ?? body.status ?? status);
  return Array.from(groups, ([label, { length }]) => (length > 1 ? `${length} ${label}` : label)).join(", ");
}

/** Submits `count` requests concurrently, and waits for their runs. */
const submitRuns =
  (count: number, createFields: (index: number) => object, answer = "Done."): Scenario =>
  async ({ stack, sendRequest }) => {
    stack.gateway.reply = () => answer;
    const bodies = createArray(count, (index) =>
      JSON.stringify({ prompt: "Go.", servers: [], ...createFields(index) }),
    );
    return summarizeResponses(await Promise.all(bodies.map((body) => sendRequest("/v1/runs?wait=60", body))));
  };

interface ToolRun {
  tools?: object[];
  callResult?: string;
  isEventStream?: boolean;
  replies?: (GatewayReply | ReplyHandler)[];
}

async function executeToolRun({ stack, sendRequest, server }: ScenarioContext, options: ToolRun) {
  const { tools = [createTool(0)], callResult = createTextResult("ok"), replies = [callTool("t0")] } = options;
  stack.resultsByServer.set(server, {
    toolList: JSON.stringify({ tools }),
    callResult,
    isEventStream: options.isEventStream,
  });
  stack.gateway.reply = replyByStep(...replies, "Done.");
  return sendRequest("/v1/runs?wait=60", { prompt: "Go.", servers: [server] });
}

const runWithTools =
  (createOptions: () => ToolRun): Scenario =>
  async (context) => {
    const response = await executeToolRun(context, createOptions());
    const calls: { status: string }[] = response.body.tool_calls ?? [];
    const warnings: { code: string }[] = response.body.warnings ?? [];
    const warningCodes = [...new Set(warnings.map(({ code }) => code))];
    const okCount = calls.filter(({ status }) => status === "ok").length;
    return `${summarizeResponses([response])}; ${okCount} of ${calls.length} calls ok${warningCodes.map((code) => `; ${code}`).join("")}`;
  };

/** Follows `path` to its last page, from `readerCount` concurrent readers. */
async function readAllPages({ sendRequest }: ScenarioContext, path: string, readerCount: number): Promise<string> {
  async function readPages() {
    let [itemCount, pageCount, cursor] = [0, 0, ""];
    do {
      const { body } = await sendRequest(cursor ? `${path}&cursor=${cursor}` : path);
      [itemCount, pageCount, cursor] = [itemCount + body.data.length, pageCount + 1, body.next_cursor];
    } while (cursor);
    return `${itemCount} items in ${pageCount} pages`;
  }
  return [...new Set(await Promise.all(createArray(readerCount, readPages)))].join(", ");
}

export const SCENARIOS: Record<string, Scenario> = {
  "An ordinary run, the processes' first": runWithTools(() => ({})),
  "An ordinary output_schema, the first": submitRuns(1, () => ({ output_schema: { type: "integer" } }), "1"),
  "200 bodies of 1 MiB": submitRuns(200, () => ({ prompt: createProse(MIB - 100) })),
  "20 bodies of 340,000 objects": submitRuns(20, () => ({ metadata: { list: Array(340_000).fill({}) } })),
  "20 bodies of 49,000 invalid names": submitRuns(20, () => ({ tools: Array(49_000).fill(0) })),
  "100 runs with 64 kB of metadata": submitRuns(100, () => ({ metadata: { list: Array(21_000).fill({}) } })),
  "30 runs of 1 MiB, listed by 10 readers": async (context) => {
    await submitRuns(30, () => ({ prompt: createProse(MIB - 100) }))(context);
    return readAllPages(context, "/v1/runs?limit=100", 10);
  },
  "200 reads of a 1 MiB run": async ({ sendRequest }) => {
    const { body } = await sendRequest("/v1/runs?wait=60", { prompt: createProse(MIB - 100), servers: [] });
    return summarizeResponses(await Promise.all(createArray(200, () => sendRequest(`/v1/runs/${body.id}`))));
  },
  "10 output_schemas of 2,000 allOf branches": submitRuns(
    10,
    (index) => ({ output_schema: { allOf: createArray(2000, (branch) => ({ required: [`p${index}_${branch}`] })) } }),
    "1",
  ),
  "20 output_schemas of 31,000 characters": submitRuns(
    20,
    (index) => ({ output_schema: { properties: createProperties(1100, { type: "string" }, `p${index}_`) } }),
    "{}",
  ),
  "10 answers to an exponential pattern": submitRuns(
    10,
    () => ({ output_schema: { pattern: "^(a+)+$" } }),
    `"${"a".repeat(60)}!"`,
  ),
  "An answer with 30 million schema errors": submitRuns(
    1,
    () => ({ output_schema: { items: { allOf: Array(300).fill({ type: "string" }) } } }),
    JSON.stringify(Array(100_000).fill(0)),
  ),
  "20 tool schemas that expand exponentially": runWithTools(() => ({
    tools: createArray(20, (index) => createTool(index, { inputSchema: REQUIRED_CHAIN })),
    replies: [],
  })),
  "A tool schema of 256,000 characters": runWithTools(() => ({
    tools: [
      createTool(0, {
        inputSchema: { properties: createProperties(40, { properties: createProperties(250, { type: "string" }) }) },
      }),
    ],
    replies: [callTool("t0", { p0: {} })],
  })),
  "5,000 tools in 4 MB, searched": runWithTools(() => ({
    tools: createArray(5000, (index) => createTool(index, { description: createProse(700) })),
    replies: [callTool("find_tools", { query: "lorem ipsum" }), callTool("t0")],
  })),
  "A tool list of 32 MiB": runWithTools(() => ({
    tools: createArray(31, (index) => createTool(index, { description: createProse(MIB) })),
  })),
  "A reply with 1,000 calls": runWithTools(() => ({
    replies: [callTools(...createArray(1000, (index): [string, unknown] => ["t0", { index }]))],
  })),
  "A reply with 10,000 calls": runWithTools(() => ({
    replies: [callTools(...createArray(10_000, (index): [string, unknown] => ["t0", { index }]))],
  })),
  "Arguments of 1,000,000 characters": runWithTools(() => ({
    replies: [callTool("t0", `{"rows":${createRows(990_000)}}`)],
  })),
  "Arguments of 100,000 distinct strings": runWithTools(() => ({
    replies: [callTool("t0", { names: createArray(100_000, (index) => `n${index}`) })],
  })),
  "3 results of 1.2 MB, read by 10 readers": async (context) => {
    const replies = createArray(3, (index) => callTool("t0", { index }));
    const { body } = await executeToolRun(context, { callResult: createTextResult(createRows(1_190_000)), replies });
    return readAllPages(context, `/v1/runs/${body.id}/events?limit=1000`, 10);
  },
  "A text result of 32 MiB": runWithTools(() => ({ callResult: createTextResult(createProse(32 * MIB - 200)) })),
  "A structured result of 200,000 values": runWithTools(() => ({
    callResult: `{"content":[],"structuredContent":{"rows":${createRows(42 * 49_900)}}}`,
  })),
  "16 parallel results of 32 MiB": runWithTools(() => ({
    callResult: createTextResult(createProse(32 * MIB - 200)),
    replies: [callTools(...createArray(16, (index): [string, unknown] => ["t0", { index }]))],
  })),
  "16 parallel results of 32 MiB, as event streams": runWithTools(() => ({
    callResult: createTextResult(createProse(32 * MIB - 200)),
    isEventStream: true,
    replies: [callTools(...createArray(16, (index): [string, unknown] => ["t0", { index }]))],
  })),
  "A text result of 32 MiB of JSON": runWithTools(() => ({ callResult: createTextResult(createRows(26 * MIB)) })),
  "A result of 11 million objects": runWithTools(() => ({
    callResult: `{"content":[],"structuredContent":{"rows":[${"{},".repeat(11_000_000)}{}]}}`,
  })),
};

/** Each transfers hundreds of megabytes, so it runs only if a pattern selects it. */
export const SLOW_SCENARIOS: Record<string, Scenario> = {
  "600 waits for a 1 MiB run": async ({ stack, sendRequest }) => {
    stack.gateway.reply = () => sleep(3000, "Done.");
    const { body } = await sendRequest("/v1/runs", { prompt: createProse(MIB - 100), servers: [] });
    const path = `/v1/runs/${body.id}?wait=60`;
    return summarizeResponses(await Promise.all(createArray(600, () => sendRequest(path))));
  },
  "200 runs of 1 MiB, all at the model": async ({ stack, sendRequest }) => {
    const allArrived = Promise.withResolvers<string>();
    let requestCount = 0;
    stack.gateway.reply = () => {
      if (++requestCount === 200) allArrived.resolve("Done.");
      return allArrived.promise;
    };
    const request = JSON.stringify({ prompt: createProse(MIB - 100), servers: [] });
    const submitRun = async () => sendRequest(`/v1/runs/${(await sendRequest("/v1/runs", request)).body.id}?wait=60`);
    return summarizeResponses(await Promise.all(createArray(200, submitRun)));
  },
  "200 runs that hold 3 results of 1.2 MB": (context) => holdResults(context, { isResumed: false }),
  "200 resumed runs that hold 3 results of 1.2 MB": (context) => holdResults(context, { isResumed: true }),
};

/** Keeps 200 runs at the model with their results. If `isResumed`, each first parks for an approval. */
async function holdResults(context: ScenarioContext, { isResumed }: { isResumed: boolean }): Promise<string> {
  const { stack, sendRequest, server } = context;
  const runCount = 200;
  const allArrived = Promise.withResolvers<string>();
  let requestCount = 0;
  const waitForAllRuns = () => {
    if (++requestCount === runCount) allArrived.resolve("Done.");
    return allArrived.promise;
  };
  const tools = [createTool(0), createTool(1, { annotations: { destructiveHint: true } })];
  const callResult = createTextResult(createProse(1_190_000));
  stack.resultsByServer.set(server, { toolList: JSON.stringify({ tools }), callResult });
  const readReply = callTools(...createArray(3, (index): [string, unknown] => ["t0", { index }]));
  stack.gateway.reply = replyByStep(readReply, ...(isResumed ? [callTool("t1")] : []), waitForAllRuns);
  const request = { prompt: "Go.", servers: [server], on_approval: "wait" };
  const responses = await Promise.all(createArray(runCount, () => sendRequest("/v1/runs?wait=60", request)));
  if (!isResumed || responses.some(({ body }) => body.status !== "waiting")) return summarizeResponses(responses);

  async function resumeRun({ body }: ApiResponse): Promise<ApiResponse> {
    await stack.sendAdminRequest(`/v1/runs/${body.id}/approvals/${body.approvals[0].id}`, { decision: "deny" });
    return sendRequest(`/v1/runs/${body.id}?wait=60`);
  }
  return summarizeResponses(await Promise.all(responses.map(resumeRun)));
}
