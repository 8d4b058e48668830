import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport } from "@ai-sdk/mcp/mcp-stdio";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, isStepCount, type ToolSet } from "ai";
import { type Contender, type ContenderOptions, MAX_STEPS } from "../contender.ts";

export async function startVercelAi({ model, notion, tools: activeTools }: ContenderOptions): Promise<Contender> {
  const client = await createMCPClient({ transport: new Experimental_StdioMCPTransport(notion) });
  // The two packages pin different releases of the types that they share.
  const tools = (await client.tools()) as ToolSet;
  const chatModel = createOpenAICompatible({ name: "gateway", baseURL: model.base_url, apiKey: model.api_key })(
    model.default,
  );
  return {
    async run(prompt) {
      const { text } = await generateText({
        model: chatModel,
        tools,
        activeTools,
        prompt,
        stopWhen: isStepCount(MAX_STEPS),
      });
      return { status: "succeeded", output: text };
    },
    close: () => client.close(),
  };
}
