import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { findPreset, PRESETS, UnknownPresetError } from "@errand/mcp";
import { Config } from "@errand/protocol";
import { parse } from "dotenv";
import { stringify } from "yaml";
import { createEditorSchema } from "../config/json-schema.ts";
import { readTextFile } from "../config/read-text.ts";
import { print } from "../terminal/print.ts";
import { UserError } from "../terminal/user-error.ts";

const SERVER_EXAMPLES = `servers:
  # notion:
  #   preset: notion
  #   env: { NOTION_TOKEN: "\${NOTION_TOKEN}" }
  # crm:
  #   url: https://crm.example.com/mcp
  #   headers: { Authorization: "Bearer \${CRM_TOKEN}" }
  #   tools:
  #     add_note: { approval: auto }
  #     delete_lead: { enabled: false }
`;

export function runInitCommand({ preset = [], force }: { preset?: string[]; force?: boolean }): void {
  const servers = preset.map(createPresetServer);
  if (existsSync("errand.yaml") && !force) throw new UserError("errand.yaml exists. Pass --force to replace it.");

  const serversYaml = stringify({ servers: Object.fromEntries(servers.map(({ name, server }) => [name, server])) });
  writeFileSync("errand.yaml", formatConfigFile(servers.length > 0 ? serversYaml : SERVER_EXAMPLES));
  writeFileSync("errand.schema.json", `${JSON.stringify(createEditorSchema(), null, 2)}\n`);
  print("Wrote errand.yaml, and errand.schema.json for editors.");

  const missingVariables = ["OPENROUTER_API_KEY", ...servers.map(({ tokenVariable }) => tokenVariable)].filter(
    (name) => !process.env[name],
  );
  if (missingVariables.length > 0) {
    const dotEnvVariables = parse(readTextFile(".env") ?? "");
    const emptyAssignments = missingVariables.filter((name) => !(name in dotEnvVariables)).map((name) => `${name}=`);
    appendLines(".env", emptyAssignments, 0o600);
    if (!/^\/?\.env\*?\s*$/m.test(readTextFile(".gitignore") ?? "")) appendLines(".gitignore", [".env"]);
    print(`Fill in ${missingVariables.join(", ")} in .env, which .gitignore keeps out of version control.`);
  }
  print("Then check it all with: errand doctor");
}

function appendLines(file: string, lines: string[], mode?: number): void {
  const separator = /[^\n]$/.test(readTextFile(file) ?? "") ? "\n" : "";
  appendFileSync(file, separator + lines.map((line) => `${line}\n`).join(""), { mode });
}

function createPresetServer(id: string) {
  const preset = findPreset(id);
  if (!preset) throw new UnknownPresetError(id);
  if (preset.configOnly) {
    throw new UserError(
      `${preset.name} takes no token. Add it under \`servers\` in errand.yaml as { preset: ${preset.id} }.`,
    );
  }
  if (!preset.createTokenSettings) {
    const tokenPresetIds = PRESETS.filter((other) => other.createTokenSettings).map((other) => other.id);
    throw new UserError(
      `${preset.name} requires OAuth sign-in, so add it in the dashboard. Presets that take a token: ${tokenPresetIds.join(", ")}`,
    );
  }
  const tokenVariable = `${preset.id.toUpperCase().replaceAll("-", "_")}_TOKEN`;
  return {
    name: preset.id,
    tokenVariable,
    server: { preset: preset.id, ...preset.createTokenSettings(`\${${tokenVariable}}`) },
  };
}

function formatConfigFile(servers: string): string {
  const { model, limits } = Config.parse({});
  return `# yaml-language-server: $schema=./errand.schema.json

model:
  # OpenRouter takes its key from OPENROUTER_API_KEY. For another OpenAI-compatible endpoint, set api_key too.
  base_url: ${model.base_url}
  default: ${model.default}

# For each run. A request may lower them.
${stringify({ limits })}
# MCP servers. Tools that write ask for approval, unless they are set to \`approval: auto\`.
${servers}`;
}
