import { type Command, Option } from "commander";
import { formatExamples, JSON_OPTION, parseList, parseNumber, parseSeconds } from "./options.ts";

export function addRunCommands(program: Command): void {
  program.commandsGroup("Runs:");

  program
    .command("run")
    .description("execute one run, at ERRAND_URL or else in a private stack; exits 0 only if it succeeds")
    .argument("[prompt...]", "the task; without one, or with -, it is read from stdin")
    .option("--agent <id>", "the agent to run")
    .option("--model <id>", "another model than the agent's")
    .option("--system <text>", "more instructions")
    .option("--server <name>", 'only these servers; repeatable, and "" for none', parseList)
    .option("--tool <server.tool>", "only these tools; repeatable", parseList)
    .option("--require-tool <server.tool>", "succeed only if this tool ran; repeatable", parseList)
    .option("--read-only", "offer no tool that writes")
    .option("--dry-run", "record writes without sending them")
    .option("--output-schema <file>", "a JSON Schema that the output must match")
    .option("--max-steps <n>", "at most this many model replies", parseNumber)
    .option("--max-cost <usd>", "spend at most this", parseNumber)
    .option("--timeout <seconds>", "at most this much active time", parseNumber)
    .option(
      "--max-wait <seconds>",
      "cancel the run if it has not ended by then, time in the queue included",
      parseSeconds,
    )
    .option("--customer <label>", "a label for the ledger")
    .option("--idempotency-key <key>", "a repeat with this key returns the same run")
    .addOption(
      new Option("--on-approval <mode>", "default: wait on a terminal, which asks you; else fail").choices([
        "wait",
        "fail",
      ]),
    )
    .option("-q, --quiet", "show no steps")
    .option("--json", "print the whole run as JSON")
    .addHelpText(
      "after",
      formatExamples(
        `errand run "Summarise 'Weekly Skill' and append it to 'Digest'"`,
        "errand run --read-only --max-cost 0.01 < task.md",
        'errand run --json "Which pages changed today?" | jq .cost',
      ),
    )
    .action(async (words, options) => (await import("../run.ts")).runPromptCommand(words, options));

  const importRunsModule = () => import("../runs.ts");
  const runs = program
    .command("runs")
    .description("list, show, cancel and retry the runs of a running service")
    .addHelpText(
      "after",
      formatExamples("errand runs --status failed", "errand runs show --full run_...", "errand runs cancel run_..."),
    );
  runs
    .command("list", { isDefault: true })
    .description("list runs, newest first")
    .option("--status <status>", "queued, running, waiting, succeeded, declined, failed or cancelled")
    .option("--agent <id>", "only this agent's")
    .option("--key <id>", "only this key's")
    .option("--customer <label>", "only this customer's")
    .option("--from <date>", "created on or after, as 2027-01-31")
    .option("--to <date>", "created on or before")
    .option("--limit <n>", "maximum number of runs", parseNumber, 20)
    .option(...JSON_OPTION)
    .action(async (options) => (await importRunsModule()).listRuns(options));
  runs
    .command("show <run>")
    .description("show a run's steps and result")
    .addOption(new Option("--full", "also every prompt, reply and tool result, untruncated").conflicts("json"))
    .option(...JSON_OPTION)
    .action(async (id, options) => (await importRunsModule()).showRun(id, options));
  runs
    .command("cancel <run>")
    .description("cancel a run that has not ended")
    .option(...JSON_OPTION)
    .action(async (id, options) => (await importRunsModule()).cancelRun(id, options));
  runs
    .command("retry <run>")
    .description("submit an ended run's request again")
    .option("--force", "even if the old run may have written")
    .option(...JSON_OPTION)
    .action(async (id, options) => (await importRunsModule()).retryRun(id, options));

  program
    .command("approve")
    .description("list the calls that wait for approval, or decide one")
    .argument("[run]", "the run; without one, the pending calls are listed")
    .argument("[approval]", "the approval's id; without one, a terminal shows the call and asks")
    .option("--deny", "deny the call")
    .option("--session-reset", "approve although the call would go to a new MCP session")
    .option("--reason <text>", "kept in the journal; the model reads it on a denial")
    .option(...JSON_OPTION)
    .addHelpText(
      "after",
      formatExamples(
        "errand approve",
        "errand approve run_...",
        'errand approve run_... ID --deny --reason "Wrong page"',
      ),
    )
    .action(async (run, approval, options) =>
      (await import("../approve.ts")).runApproveCommand(run, approval, options),
    );

  program
    .command("usage")
    .description("aggregate runs, tokens and cost")
    .addOption(
      new Option("--group-by <field>", "one row for each")
        .choices(["day", "model", "key", "agent", "customer"])
        .default("day"),
    )
    .option("--from <date>", "the first UTC day, as 2027-01-01")
    .option("--to <date>", "the last UTC day")
    .option("--key <id>", "only this key's runs")
    .option("--agent <id>", "only this agent's")
    .option("--customer <label>", "only this customer's")
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .option(...JSON_OPTION)
    .addHelpText("after", formatExamples("errand usage", "errand usage --group-by customer --from 2027-01-01 --csv"))
    .action(async (options) => (await import("../usage.ts")).runUsageCommand(options));
}
