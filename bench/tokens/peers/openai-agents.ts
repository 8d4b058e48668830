import {
  Agent,
  createMCPToolStaticFilter,
  MCPServerStdio,
  OpenAIProvider,
  Runner,
  setTracingDisabled,
} from "@openai/agents";
import { type Contender, type ContenderOptions, MAX_STEPS } from "../contender.ts";

export async function startOpenAiAgents({ model, notion, tools: allowed }: ContenderOptions): Promise<Contender> {
  setTracingDisabled(true);
  const server = new MCPServerStdio({ name: "notion", ...notion, toolFilter: createMCPToolStaticFilter({ allowed }) });
  await server.connect();
  const modelProvider = new OpenAIProvider({ baseURL: model.base_url, apiKey: model.api_key, useResponses: false });
  const runner = new Runner({ modelProvider, tracingDisabled: true });
  const agent = new Agent({ name: "notion", model: model.default, mcpServers: [server] });
  return {
    async run(prompt) {
      const { finalOutput } = await runner.run(agent, prompt, { maxTurns: MAX_STEPS });
      return { status: "succeeded", output: finalOutput ?? "" };
    },
    close: () => server.close(),
  };
}
