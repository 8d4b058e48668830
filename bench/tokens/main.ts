/** `npm run bench:tokens`: the input tokens of the same Notion jobs on Errand and on three frameworks. */
import { createNotionServerCommand, startGateway, startNotionApi } from "../../packages/testkit/src/index.ts";
import type { Contender, ContenderOptions } from "./contender.ts";
import { countInputTokens } from "./count-tokens.ts";
import { serveErrand } from "./errand.ts";
import { JOBS } from "./jobs.ts";
import { startLangChain } from "./peers/langchain.ts";
import { startOpenAiAgents } from "./peers/openai-agents.ts";
import { startVercelAi } from "./peers/vercel-ai.ts";
import { SCRIPT_ERROR_PREFIX, ScriptedModel, TOOL_SEARCH_QUERIES } from "./scripted-model.ts";
import { SCRIPTS } from "./scripts.ts";
import { formatMarkdownTable } from "./table.ts";

const PEERS = { LangChain: startLangChain, "Vercel ai": startVercelAi, "@openai/agents": startOpenAiAgents };

// LangChain sends traces to its vendor when the caller's shell has these set.
for (const name of Object.keys(process.env)) if (/^LANG(SMITH|CHAIN)_/.test(name)) delete process.env[name];

const sumCounts = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

const notion = await startNotionApi();

async function measureContender(
  name: string,
  startContender: (options: ContenderOptions) => Promise<Contender>,
  skipValidation: boolean,
) {
  console.error(`Running ${name}`);
  const gateway = await startGateway({ skipValidation });
  const contender = await startContender({ model: gateway.config, notion: createNotionServerCommand(notion) });
  try {
    const tokensByJob: number[] = [];
    for (const job of JOBS) {
      notion.reset();
      const firstRequestIndex = gateway.requests.length;
      gateway.reply = ScriptedModel.createReplyHandler(SCRIPTS[job.name]);
      const outcome = await contender.run(job.prompt);
      const failure = outcome.output.startsWith(SCRIPT_ERROR_PREFIX)
        ? "a fact or a tool was missing"
        : job.findError(outcome, notion);
      if (failure) throw new Error(`${name} failed the job "${job.name}": ${failure}\n${JSON.stringify(outcome)}`);
      tokensByJob.push(sumCounts(Object.values(countInputTokens(gateway.requests.slice(firstRequestIndex)))));
    }
    return {
      name,
      byJob: tokensByJob,
      tokens: sumCounts(tokensByJob),
      steps: gateway.requests.length,
      ...countInputTokens(gateway.requests),
    };
  } finally {
    await contender.close();
    await gateway.close();
  }
}

async function measurePeers(label: string, tools?: string[]) {
  const rows = [];
  for (const [name, startContender] of Object.entries(PEERS)) {
    // The frameworks forward the server's schemas unchanged, and a strict provider would reject them.
    rows.push(await measureContender(`${name}, ${label}`, (options) => startContender({ ...options, tools }), true));
  }
  return { rows, best: Math.min(...rows.map(({ tokens }) => tokens)) };
}

const defaults = await measurePeers("default");
const handPicked = await measurePeers("hand-picked", Object.keys(TOOL_SEARCH_QUERIES));
const withoutPreset = await measureContender("Errand, no preset", (options) => serveErrand(options, "none"), false);
const withPreset = await measureContender("Errand", (options) => serveErrand(options, "notion"), false);
await notion.close();

console.log(
  formatMarkdownTable(
    ["Input tokens", ...JOBS.map(({ name }) => name), "total", "steps", "definitions", "results"],
    [...defaults.rows, ...handPicked.rows, withoutPreset, withPreset].map((row) => [
      row.name,
      ...row.byJob,
      row.tokens,
      row.steps,
      row.definitions,
      row.results,
    ]),
  ),
);

const ratios = [
  { name: "Errand against the best default", ratio: defaults.best / withPreset.tokens, target: 6 },
  { name: "Errand against the best hand-picked", ratio: handPicked.best / withPreset.tokens, target: 2 },
  { name: "Errand with no preset against the best default", ratio: defaults.best / withoutPreset.tokens, target: 2.5 },
];
console.log(
  formatMarkdownTable(
    ["Fewer input tokens", "measured", "target", "met"],
    ratios.map(({ name, ratio, target }) => [
      name,
      `${ratio.toFixed(2)}x`,
      `${target}x`,
      ratio >= target ? "yes" : "NO",
    ]),
  ),
);
if (ratios.some(({ ratio, target }) => ratio < target)) process.exitCode = 1;
