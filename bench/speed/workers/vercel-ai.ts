import { createMCPClient } from "@ai-sdk/mcp";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, isStepCount, type ToolSet } from "ai";
import { startQueueWorker, workerSettings } from "./serve.ts";

const { model, server, maxSteps } = workerSettings;
const client = await createMCPClient({
  transport:
    "url" in server
      ? { type: "http", ...server }
      : new (await import("@ai-sdk/mcp/mcp-stdio")).Experimental_StdioMCPTransport(server),
});
// The two packages pin different releases of the types that they share.
const tools = (await client.tools()) as ToolSet;
const chat = createOpenAICompatible({ name: "gateway", baseURL: model.base_url, apiKey: model.api_key })(model.default);

startQueueWorker(async (prompt) => {
  const { text } = await generateText({
    model: chat,
    tools,
    prompt,
    stopWhen: isStepCount(maxSteps),
    maxRetries: 0,
    telemetry: { isEnabled: false },
  });
  return text;
});
