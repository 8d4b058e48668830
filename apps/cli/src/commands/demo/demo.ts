import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { verifyWebhook } from "@errand/client";
import { Config, type WebhookMessage } from "@errand/protocol";
import { getEnvVariable, getListenAddress } from "../../config/environment.ts";
import { loadConfig } from "../../config/load-config.ts";
import { type ShutdownScope, withShutdownScope } from "../../runtime/shutdown-scope.ts";
import { startTemporaryStack } from "../../runtime/temporary-stack.ts";
import { followRun } from "../../terminal/follow-run.ts";
import { applyStyle, print } from "../../terminal/print.ts";
import { createStepPrinter, printOutput, printProblems, printTotals } from "../../terminal/run-view.ts";
import { UserError } from "../../terminal/user-error.ts";
import { startLocalEndpoint } from "./local-endpoint.ts";
import { DIGEST_PROMPT, PRACTICE_PROMPT, startMockModel } from "./mock-model.ts";
import { SAMPLE_PAGES } from "./sample-pages.ts";

type TemporaryStack = Awaited<ReturnType<typeof startTemporaryStack>>;

const WEBHOOK_TIMEOUT_MS = 30_000;

export const runDemoCommand = ({ exit }: { exit?: boolean }) =>
  withShutdownScope(async (scope) => {
    const keepRunning = process.stdout.isTTY && !exit;
    const directory = writeSamplePages(scope);
    const config = Config.parse({
      model: await selectModel(scope),
      network: { allow: ["127.0.0.1"] },
      servers: {
        pages: {
          command: process.execPath,
          args: [fileURLToPath(new URL("./errand.js", import.meta.url)), "demo-pages", directory],
          shared: true,
          tools: { append_to_page: { approval: "auto" } },
        },
      },
    });
    const stack = await startTemporaryStack(
      config,
      scope,
      keepRunning && getEnvVariable("PORT") ? getListenAddress() : undefined,
    );

    const succeeded = await runDigest(stack, join(directory, "digest.md"), scope);
    process.exitCode = succeeded ? 0 : 1;
    if (succeeded && keepRunning) await serveDashboardUntilStopped(stack, scope);
  });

function writeSamplePages(scope: ShutdownScope): string {
  const directory = mkdtempSync(join(tmpdir(), "errand-demo-"));
  scope.defer(() => rmSync(directory, { recursive: true }));
  for (const [name, text] of Object.entries(SAMPLE_PAGES)) writeFileSync(join(directory, name), text);
  return directory;
}

async function selectModel(scope: ShutdownScope) {
  if (getEnvVariable("OPENROUTER_API_KEY")) {
    const { model } = loadConfig().config;
    print(applyStyle("bold", "Model  "), `${model.default} at ${new URL(model.base_url).host}`);
    return model;
  }
  print(applyStyle("bold", "Model  "), "a scripted mock, not a real model. Set OPENROUTER_API_KEY to use a real one.");
  print(
    applyStyle(
      "dim",
      "       It is free and estimates its tokens. The API, queue, worker, tools and webhook are real.",
    ),
  );
  return startMockModel(scope);
}

async function runDigest(
  { client, secrets }: TemporaryStack,
  digestFile: string,
  scope: ShutdownScope,
): Promise<boolean> {
  const delivery = Promise.withResolvers<WebhookMessage>();
  const url = await startLocalEndpoint(
    async ({ headers }, body) => delivery.resolve(verifyWebhook({ secret: secrets.adminWebhookSecret, body, headers })),
    scope,
  );

  print(applyStyle("bold", "Task   "), DIGEST_PROMPT, "\n");
  const submitted = await client.submit({
    prompt: DIGEST_PROMPT,
    require_tools: ["pages.append_to_page"],
    on_approval: "fail",
    webhook: { url },
  });
  const followOptions = { onEvent: createStepPrinter(print), promptForApprovals: false, cancelOn: scope.stopRequested };
  const run = await followRun(client, submitted.id, followOptions);

  const originalText = SAMPLE_PAGES["digest.md"];
  print(applyStyle("bold", "\nThe page 'Digest' now reads:\n"));
  for (const line of originalText.trimEnd().split("\n")) print(applyStyle("dim", `  ${line}`));
  const appendedText = readFileSync(digestFile, "utf8").slice(originalText.length).trimEnd();
  if (appendedText) for (const line of appendedText.split("\n")) print(applyStyle("green", `+ ${line}`));
  print();
  printOutput(run, print);
  printProblems(run, print);
  printTotals(run, print);
  if (run.status !== "succeeded") return false;

  const message = await Promise.race([delivery.promise, sleep(WEBHOOK_TIMEOUT_MS)]);
  if (!message) throw new UserError(`No webhook for run ${run.id} was received within ${WEBHOOK_TIMEOUT_MS} ms.`);
  print(`The webhook ${message.type} arrived, and its signature is valid.`);
  return true;
}

async function serveDashboardUntilStopped(
  { client, url, secrets }: TemporaryStack,
  scope: ShutdownScope,
): Promise<void> {
  const { id } = await client.submit({ prompt: PRACTICE_PROMPT });
  const secondRun = await Promise.race([client.wait(id), scope.stopRequested]);
  if (!secondRun) return;
  print(secondRun.status === "waiting" ? "\nA second run is waiting for your approval to create a page." : "");
  print(applyStyle("bold", "Dashboard  "), applyStyle("cyan", `${url}/#key=${secrets.adminKey}`));
  print(applyStyle("dim", "Ctrl-C ends the demo and removes its data."));
  await scope.stopRequested;
}
