/** `npm run eval`: the benchmark's jobs on real models, against the mock Notion API. */
import { parseArgs } from "node:util";
import { ModelConfig } from "../../packages/protocol/src/index.ts";
import { createNotionServerCommand, startNotionApi } from "../../packages/testkit/src/index.ts";
import { serveErrand } from "./errand.ts";
import { JOBS } from "./jobs.ts";
import { formatMarkdownTable } from "./table.ts";

const DEFAULTS = ModelConfig.parse({});
const USAGE = `Usage: npm run eval -- [MODEL ...] [--runs 3] [--base-url URL] [--no-preset]
Runs ${JOBS.length} jobs, --runs times each, on every model (default: ${DEFAULTS.default}). This spends real money.
The key is OPENROUTER_API_KEY, or MODEL_API_KEY with --base-url.`;

function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runs: { type: "string", default: "3" },
      "base-url": { type: "string" },
      "no-preset": { type: "boolean" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return undefined;
  if (!/^[1-9]\d{0,2}$/.test(values.runs))
    throw new Error(`--runs must be an integer from 1 to 999, got "${values.runs}".`);
  // OpenRouter's key goes to OpenRouter only.
  const api_key = values["base-url"] ? process.env.MODEL_API_KEY : process.env.OPENROUTER_API_KEY;
  if (!api_key && !values["base-url"]) throw new Error("OPENROUTER_API_KEY is not set.");
  return {
    models: positionals.length > 0 ? positionals : [DEFAULTS.default],
    runs: Number(values.runs),
    endpoint: { base_url: values["base-url"] ?? DEFAULTS.base_url, api_key },
    preset: values["no-preset"] ? ("none" as const) : ("notion" as const),
  };
}

async function evaluateModels({ models, runs, endpoint, preset }: NonNullable<ReturnType<typeof readOptions>>) {
  const notion = await startNotionApi();
  let errand: Awaited<ReturnType<typeof serveErrand>> | undefined;
  try {
    errand = await serveErrand({ model: endpoint, notion: createNotionServerCommand(notion) }, preset);
    const rows = [];
    for (const model of models) {
      const trials = [];
      for (const job of JOBS.flatMap((template) => Array<typeof template>(runs).fill(template))) {
        notion.reset();
        const run = await errand.run(job.prompt, model);
        const failure = job.findError(run, notion);
        console.error(
          `${model}, ${job.name}: ${failure ? `failed, ${failure}` : "passed"}${run.error ? ` (${JSON.stringify(run.error)})` : ""}`,
        );
        trials.push({ job: job.name, passed: !failure, ...run.usage, usd: run.cost.usd });
      }
      rows.push([model, ...summarizeTrials(trials, runs)]);
    }
    console.log(
      formatMarkdownTable(
        [
          "Model",
          ...JOBS.map(({ name }) => name),
          "pass rate",
          "steps a run",
          "input tokens a run",
          "USD a run",
          "USD in all",
        ],
        rows,
      ),
    );
  } finally {
    await errand?.close();
    await notion.close();
  }
}

function summarizeTrials(
  trials: { job: string; passed: boolean; steps: number; input_tokens: number; usd: number | null }[],
  runs: number,
) {
  const getMean = (getValue: (trial: (typeof trials)[number]) => number) =>
    trials.reduce((sum, trial) => sum + getValue(trial), 0) / trials.length;
  const usd = getMean((trial) => trial.usd ?? Number.NaN);
  const formatUsd = (amount: number) => (Number.isNaN(amount) ? "unknown" : amount.toFixed(6));
  return [
    ...JOBS.map(({ name }) => `${trials.filter(({ job, passed }) => job === name && passed).length}/${runs}`),
    `${Math.round(100 * getMean(({ passed }) => Number(passed)))}%`,
    getMean(({ steps }) => steps).toFixed(1),
    Math.round(getMean(({ input_tokens }) => input_tokens)),
    formatUsd(usd),
    formatUsd(usd * trials.length),
  ];
}

try {
  const options = readOptions();
  if (options) await evaluateModels(options);
  else console.log(USAGE);
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 1;
}
