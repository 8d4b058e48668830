import type { Command } from "commander";
import { formatExamples, JSON_OPTION, parseList, parseNumber } from "./options.ts";

export function addKeyCommands(program: Command): void {
  const importKeysModule = () => import("../keys.ts");
  const keys = program
    .commandsGroup("Administration:")
    .command("keys")
    .description("list, issue, rotate and revoke API keys")
    .addHelpText(
      "after",
      formatExamples(
        "errand keys",
        'errand keys create "Nightly jobs" --scope run,usage --daily-budget 5',
        "errand keys rotate key_... --grace 3600",
      ),
    );
  keys
    .command("list", { isDefault: true })
    .description("list issued keys")
    .option(...JSON_OPTION)
    .action(async (options) => (await importKeysModule()).listKeys(options));
  keys
    .command("create <name>")
    .description("issue a key, which is shown once")
    .option("--scope <scope>", "run (the default), approve, usage, metrics, agents or admin; repeatable", parseList)
    .option("--agent <id>", "the config file's agents that it may run; repeatable", parseList)
    .option("--all-usage", "with the scope usage: show every key's usage")
    .option("--no-all-usage", "with the scope usage: show only its own")
    .option("--daily-budget <usd>", "for each UTC day", parseNumber)
    .option("--max-concurrent <n>", "maximum concurrent runs", parseNumber)
    .option("--requests-per-minute <n>", "further requests get a 429", parseNumber)
    .option(...JSON_OPTION)
    .action(async (name, options) => (await importKeysModule()).createKey(name, options));
  keys
    .command("rotate <id>")
    .description("replace a key, keeping its id and its runs")
    .option("--grace <seconds>", "how long the old key keeps working", parseNumber)
    .option("--new-webhook-secret", "replace the webhook secret too")
    .option(...JSON_OPTION)
    .action(async (id, options) => (await importKeysModule()).rotateKey(id, options));
  keys
    .command("revoke <id>")
    .description("revoke a key, cancel its open runs and stop its webhooks")
    .option("--keep-runs", "let its accepted runs finish, and send their webhooks")
    .option(...JSON_OPTION)
    .action(async (id, options) => (await importKeysModule()).revokeKey(id, options));
}
