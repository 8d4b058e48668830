#!/usr/bin/env node
/**
 * The `errand` command: loads the config, composes the services, and runs the private Redis and the demo. May import
 * the API, the worker and every package but loop. Nothing imports it.
 */
import { enableCompileCache } from "node:module";
import { Command } from "commander";
import { version } from "../../../package.json";
import { addKeyCommands } from "./commands/definitions/key-commands.ts";
import { addRunCommands } from "./commands/definitions/run-commands.ts";
import { addServiceCommands } from "./commands/definitions/service-commands.ts";
import { addSetupCommands } from "./commands/definitions/setup-commands.ts";
import { loadDotEnv } from "./config/environment.ts";
import { formatError } from "./terminal/format-error.ts";
import { printToStderr } from "./terminal/print.ts";

// Caches the compiled code of each command's chunks across invocations.
enableCompileCache();

const program = new Command("errand")
  .description("A self-hosted worker for one-shot AI agent runs over MCP tools.")
  .version(version)
  .enablePositionalOptions()
  .addHelpText(
    "after",
    `
Examples:
  errand demo                       See a whole run, with nothing configured
  errand init && errand doctor      Write errand.yaml, then check it
  errand run "What changed today?"  One run from the terminal
  errand serve                      The API, the dashboard and workers

Settings come from errand.yaml (or ERRAND_CONFIG), the environment and ./.env.`,
  );
for (const addCommands of [addSetupCommands, addServiceCommands, addRunCommands, addKeyCommands]) addCommands(program);

// Ignore EPIPE from a reader such as `head`, so that cleanup still runs.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  loadDotEnv();
  await program.parseAsync();
} catch (error) {
  printToStderr(formatError(error));
  process.exitCode = 1;
}

// Flush, then exit explicitly: a library's open socket must not keep the process alive.
for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write("", resolve));
process.exit();
