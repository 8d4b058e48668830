import {
  Agent,
  getAllMcpTools,
  MCPServerStdio,
  MCPServerStreamableHttp,
  OpenAIProvider,
  Runner,
  setTracingDisabled,
} from "@openai/agents";
import { SERVER } from "../workload.ts";
import { startQueueWorker, workerSettings } from "./serve.ts";

const { model, server, maxSteps } = workerSettings;
setTracingDisabled(true);
const shared = { name: SERVER, cacheToolsList: true, clientSessionTimeoutSeconds: 120 };
const client =
  "url" in server
    ? new MCPServerStreamableHttp({ ...shared, ...server })
    : new MCPServerStdio({ ...shared, ...server });
await client.connect();
const modelProvider = new OpenAIProvider({ baseURL: model.base_url, apiKey: model.api_key, useResponses: false });
const runner = new Runner({ modelProvider, tracingDisabled: true });
// Converted once. Given `mcpServers`, the runner would look the tools up again at every step.
const agent = new Agent({ name: SERVER, model: model.default, tools: await getAllMcpTools([client]) });

startQueueWorker(async (prompt) => (await runner.run(agent, prompt, { maxTurns: maxSteps })).finalOutput ?? "");
