import { MCPAdapter } from "@langchain/mcp-adapters";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent } from "langchain";
import type { Contender, ContenderOptions } from "../contender.ts";

export async function startLangChain({ model, notion, tools: selectedTools }: ContenderOptions): Promise<Contender> {
  const adapter = new MCPAdapter({ servers: { notion } });
  const tools = (await adapter.listTools()).filter(
    ({ name }) => selectedTools?.some((tool) => name.endsWith(tool)) ?? true,
  );
  const configuration = { baseURL: model.base_url };
  const chatModel = new ChatOpenAI({ model: model.default, apiKey: model.api_key, configuration, maxRetries: 0 });
  const agent = createAgent({ model: chatModel, tools });
  return {
    async run(prompt) {
      const { messages } = await agent.invoke({ messages: [{ role: "user", content: prompt }] });
      return { status: "succeeded", output: messages.at(-1)?.text ?? "" };
    },
    close: () => adapter.close(),
  };
}
