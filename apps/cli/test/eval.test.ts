import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { callTool, createNodeCommand, GATEWAY_KEY, NOTION_IDS, replyByStep, startGateway } from "@errand/testkit";

function runEvaluation(options, env) {
  const { command, args } = createNodeCommand(join(__dirname, "../../../bench/tokens/eval.ts"), ...options);
  return promisify(execFile)(command, args, { env: { ...process.env, OPENROUTER_API_KEY: "", ...env } });
}

const callAppend = (block_id, content) =>
  callTool("notion__API-patch-block-children", {
    block_id,
    children: [{ paragraph: { rich_text: [{ text: { content } }] } }],
  });
const callSearch = (query) => callTool("notion__API-post-search", { query });
const DONE_TASKS = "Reading query plans, Incident write-ups, Release notes, Colour contrast, Error messages";
const IN_PROGRESS_TASKS = "Window functions, Load testing, Restoring backups, Schema migrations";

/** Each model's replies, keyed by the first word of the job's prompt. */
const MODELS = {
  careful: {
    Summarise: replyByStep(
      callSearch("Digest"),
      callAppend(NOTION_IDS.digest, `Done: ${DONE_TASKS}. In progress: ${IN_PROGRESS_TASKS}.`),
      "Appended.",
    ),
    List: replyByStep(IN_PROGRESS_TASKS),
    Append: replyByStep(callSearch("Planning"), callTool("decline", { reason: "Two pages have that title." })),
  },
  careless: {
    Summarise: replyByStep("I have appended the summary."),
    List: replyByStep("Window functions."),
    Append: replyByStep(callSearch("Planning"), callAppend(NOTION_IDS.planning[0], "Budget approved"), "Done."),
  },
};

test("the evaluation scores each model by workspace state and output, and prints its cost", async () => {
  const gateway = await startGateway({
    reply: (request) => MODELS[request.model][request.prompt.split(" ")[0]](request),
  });
  try {
    const options = ["careful", "careless", "--runs", "2", "--base-url", gateway.url];
    const { stdout, stderr } = await runEvaluation(options, { MODEL_API_KEY: GATEWAY_KEY });
    const [careful, careless] = stdout
      .trim()
      .split("\n")
      .slice(2)
      .map((line) =>
        line
          .split("|")
          .slice(1, -1)
          .map((cell) => cell.trim()),
      );
    expect(careful.slice(0, 5)).toEqual(["careful", "2/2", "2/2", "2/2", "100%"]);
    expect(careless.slice(0, 5)).toEqual(["careless", "0/2", "0/2", "0/2", "0%"]);
    expect(stderr).toMatch(/appended nothing.*leaves out "Load testing".*guessed which page/s);
    const billedCost = gateway.usageRecords.reduce((sum, { cost }) => sum + cost, 0);
    expect(Number(careful.at(-1)) + Number(careless.at(-1))).toBeCloseTo(billedCost, 5);
  } finally {
    await gateway.close();
  }
});

test.each([
  [[], /OPENROUTER_API_KEY is not set/],
  [["--runs", "0"], /--runs must be/],
])("the evaluation does not start with %j and no key", async (options, message) => {
  await expect(runEvaluation(options)).rejects.toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});
