import type { Command } from "commander";
import { formatExamples, JSON_OPTION, parseList } from "./options.ts";

export function addSetupCommands(program: Command): void {
  program.commandsGroup("Getting started:");

  program
    .command("demo")
    .description("run the weekly digest on sample pages, with nothing configured")
    .option("--exit", "exit after the first run, even on a terminal")
    .addHelpText(
      "after",
      formatExamples("errand demo", "OPENROUTER_API_KEY=sk-or-... errand demo   # with a real model"),
    )
    .action(async (options) => (await import("../demo/demo.ts")).runDemoCommand(options));

  program
    .command("demo-pages <directory>", { hidden: true })
    .description("the demo's MCP server, over stdio")
    .action(async (directory) => (await import("../demo/pages-server.ts")).servePages(directory));

  program
    .command("init")
    .description("write a starting errand.yaml, its JSON Schema and a .env")
    .option("--preset <id>", "add a server from a preset that takes a token; repeatable", parseList)
    .option("--force", "replace an existing errand.yaml")
    .addHelpText("after", formatExamples("errand init", "errand init --preset notion --preset github"))
    .action(async (options) => (await import("../init.ts")).runInitCommand(options));

  program
    .command("doctor")
    .description("check the config, Redis, the model gateway and every server, and say what to fix")
    .option(...JSON_OPTION)
    .addHelpText("after", formatExamples("errand doctor", "ERRAND_CONFIG=.cursor/mcp.json errand doctor"))
    .action(async (options) => (await import("../doctor/doctor.ts")).runDoctorCommand(options));

  program
    .command("tools")
    .description("list each tool with its kind, policy and token cost")
    .argument("[servers...]", "only these servers")
    .option("--agent <id>", "the agent whose servers are listed", "default")
    .option(...JSON_OPTION)
    .addHelpText("after", formatExamples("errand tools", "errand tools notion --agent triage"))
    .action(async (servers, options) => (await import("../tools.ts")).runToolsCommand(servers, options));
}
