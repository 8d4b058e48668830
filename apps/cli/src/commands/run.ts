import { text as readAll } from "node:stream/consumers";
import type { RunRequest } from "@errand/protocol";
import { getEnvVariable } from "../config/environment.ts";
import { readTextFile } from "../config/read-text.ts";
import { startPrivateClient } from "../runtime/private-client.ts";
import { createServiceClient } from "../runtime/service-client.ts";
import { type ShutdownScope, withShutdownScope } from "../runtime/shutdown-scope.ts";
import { followRun } from "../terminal/follow-run.ts";
import { print, printJson, printToStderr } from "../terminal/print.ts";
import { canPrompt } from "../terminal/prompt-approval.ts";
import { createStepPrinter, printOutput, printProblems, printTotals } from "../terminal/run-view.ts";
import { UserError } from "../terminal/user-error.ts";

interface RunOptions {
  agent?: string;
  model?: string;
  system?: string;
  server?: string[];
  tool?: string[];
  requireTool?: string[];
  readOnly?: boolean;
  dryRun?: boolean;
  outputSchema?: string;
  maxSteps?: number;
  maxCost?: number;
  timeout?: number;
  maxWait?: number;
  customer?: string;
  idempotencyKey?: string;
  onApproval?: "wait" | "fail";
  quiet?: boolean;
  json?: boolean;
}

export async function runPromptCommand(promptArguments: string[], options: RunOptions): Promise<void> {
  const request = createRunRequest(await readPrompt(promptArguments), options);
  const isRemote = getEnvVariable("ERRAND_URL") !== undefined;
  if (!isRemote && options.idempotencyKey) {
    throw new UserError("--idempotency-key needs ERRAND_URL: a private stack stores no earlier runs.");
  }
  if (!isRemote && request.on_approval === "wait" && !canPrompt()) {
    throw new UserError(
      "--on-approval wait needs a terminal or ERRAND_URL: a private stack has no other way to receive an approval.",
    );
  }

  await withShutdownScope(async (scope) => {
    if (options.maxWait) scheduleStop(options.maxWait, scope);
    const client = isRemote ? createServiceClient() : await startPrivateClient(scope, { needsModel: true });
    if (isRemote && !options.quiet && (await client.call("getStatus")).workers === 0) {
      printToStderr("No worker is running, so the run will be queued until one starts.");
    }
    if (scope.signal.aborted) throw new UserError("Stopped before the run was submitted.");
    const submitted = await client.submit(request, { idempotencyKey: options.idempotencyKey });
    const onEvent = options.quiet ? undefined : createStepPrinter(printToStderr);
    const endedRun = await followRun(client, submitted.id, {
      onEvent,
      promptForApprovals: canPrompt(),
      cancelOn: scope.stopRequested,
    });

    if (options.json) printJson(endedRun);
    // Only a succeeded run's output goes to stdout, so a pipe never receives a decline reason as a result.
    else printOutput(endedRun, endedRun.status === "succeeded" ? print : printToStderr);
    printProblems(endedRun, printToStderr);
    if (!options.quiet || endedRun.status !== "succeeded") printTotals(endedRun, printToStderr);
    process.exitCode = endedRun.status === "succeeded" ? 0 : 1;
  });
}

function scheduleStop(seconds: number, scope: ShutdownScope): void {
  const timer = setTimeout(() => {
    printToStderr(`The run has not ended after ${seconds} s (--max-wait).`);
    scope.stop();
  }, seconds * 1000);
  scope.signal.addEventListener("abort", () => clearTimeout(timer));
}

async function readPrompt(promptArguments: string[]): Promise<string> {
  const argumentText = promptArguments.join(" ");
  const prompt =
    argumentText === "-" || (promptArguments.length === 0 && !process.stdin.isTTY)
      ? await readAll(process.stdin)
      : argumentText;
  if (!prompt.trim())
    throw new UserError(
      'The prompt is empty. Pass it as an argument or on stdin, as in: errand run "What changed today?"',
    );
  return prompt.trim();
}

function createRunRequest(prompt: string, options: RunOptions): RunRequest {
  const limits = { max_steps: options.maxSteps, max_cost_usd: options.maxCost, timeout_s: options.timeout };
  return {
    prompt,
    system: options.system,
    agent: options.agent,
    model: options.model,
    servers: options.server,
    tools: options.tool,
    require_tools: options.requireTool,
    read_only: options.readOnly,
    dry_run: options.dryRun,
    output_schema: options.outputSchema === undefined ? undefined : readOutputSchema(options.outputSchema),
    limits: Object.values(limits).some((limit) => limit !== undefined) ? limits : undefined,
    customer: options.customer,
    on_approval: options.onApproval ?? (canPrompt() ? "wait" : "fail"),
  };
}

function readOutputSchema(file: string): Record<string, unknown> {
  const text = readTextFile(file);
  if (text === undefined) throw new UserError(`File not found: ${file}. --output-schema takes a JSON file's path.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError(`${file} is not valid JSON: ${(error as Error).message}`);
  }
}
