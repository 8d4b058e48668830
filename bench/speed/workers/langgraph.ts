import { MCPAdapter } from "@langchain/mcp-adapters";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent } from "langchain";
import { SERVER } from "../workload.ts";
import { startQueueWorker, workerSettings } from "./serve.ts";

const { model, server, maxSteps } = workerSettings;
const tools = await new MCPAdapter({ servers: { [SERVER]: server } }).listTools();
const configuration = { baseURL: model.base_url };
const chat = new ChatOpenAI({ model: model.default, apiKey: model.api_key, configuration, maxRetries: 0 });
// LangGraph's prebuilt agent, compiled once and with no checkpointer.
const agent = createAgent({ model: chat, tools });

startQueueWorker(async (content) => {
  const { messages } = await agent.invoke({ messages: [{ role: "user", content }] }, { recursionLimit: 2 * maxSteps });
  return messages.at(-1)?.text ?? "";
});
