import type { Command } from "commander";
import { formatExamples } from "./options.ts";

export function addServiceCommands(program: Command): void {
  program.commandsGroup("Running the service:");

  program
    .command("serve")
    .description("start the API, the dashboard and workers in one process")
    .option("--no-worker", "accept requests but execute no runs, as after restoring a backup")
    .addHelpText(
      "after",
      formatExamples(
        "errand serve   # on a private Redis under ./.errand",
        "REDIS_URL=redis://localhost:6379 ERRAND_API_KEY=... PORT=9000 errand serve",
      ),
    )
    .action(async (options) => (await import("../serve.ts")).runServeCommand(options));

  program
    .command("api")
    .description("start only the API and the dashboard; needs REDIS_URL and ERRAND_API_KEY")
    .addHelpText("after", formatExamples("REDIS_URL=redis://localhost:6379 ERRAND_API_KEY=... HOST=0.0.0.0 errand api"))
    .action(async () => (await import("../api.ts")).runApiCommand());

  program
    .command("worker")
    .description("start only a worker; needs REDIS_URL, and serves health and metrics if PORT is set")
    .option("--until-idle", "exit once nothing is due")
    .addHelpText(
      "after",
      formatExamples("REDIS_URL=redis://localhost:6379 errand worker", "errand worker --until-idle"),
    )
    .action(async (options) => (await import("../worker.ts")).runWorkerCommand(options));
}
