import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { asObject, Config, type ModelConfig } from "@errand/protocol";
import { UserError } from "../terminal/user-error.ts";
import { type KeyPath, readDocument } from "./document.ts";
import { getEnvVariable } from "./environment.ts";
import { formatIssue } from "./format-issue.ts";
import { normalizeConfig } from "./normalize-config.ts";
import { readTextFile } from "./read-text.ts";
import { ConfigFile, findSemanticIssues } from "./validate-semantics.ts";

export interface LoadedConfig {
  config: Config;
  file?: string;
  /** Other MCP clients' keys that were ignored. */
  ignoredKeys: string[];
}

const DEFAULT_FILES = ["errand.yaml", "errand.yml", "errand.json"];

export function loadConfig(env: NodeJS.ProcessEnv = process.env): LoadedConfig {
  const file = getEnvVariable("ERRAND_CONFIG", env) ?? DEFAULT_FILES.find((name) => existsSync(name));
  const loaded = file === undefined ? { config: Config.parse({}), ignoredKeys: [] } : readConfig(file, env);
  // OPENROUTER_API_KEY is sent to another endpoint only if the config file references it.
  if (isOpenRouter(loaded.config.model)) loaded.config.model.api_key ||= getEnvVariable("OPENROUTER_API_KEY", env);
  return loaded;
}

const isOpenRouter = (model: ModelConfig) => new URL(model.base_url).origin === "https://openrouter.ai";

/** Returns an error message if the gateway is OpenRouter and `model.api_key` is unset. */
export function checkModelKey({ model }: Config): string | undefined {
  if (model.api_key || !isOpenRouter(model)) return undefined;
  return "No model API key is set. Set OPENROUTER_API_KEY, or model.base_url and model.api_key in errand.yaml.";
}

function readConfig(file: string, env: NodeJS.ProcessEnv): LoadedConfig {
  const text = readTextFile(file);
  if (text === undefined) throw new UserError(`Config file not found: ${resolve(file)}. Check ERRAND_CONFIG.`);
  const document = readDocument(file, text);
  const variables = new Map(Object.entries({ ...getCursorVariables(file), ...env }));
  const { data, issues, ignoredKeys } = normalizeConfig(document.tree, (name) => variables.get(name));

  const parsed = ConfigFile.safeParse(data, { error: formatIssue });
  const reportedPaths = new Set(issues.map(({ path }) => path.join(".")));
  for (const { path, message } of parsed.error?.issues ?? []) {
    if (!reportedPaths.has(path.join("."))) issues.push({ path: path as KeyPath, message });
  }
  if (!parsed.success || issues.length > 0) throw document.createError(issues);
  const semanticIssues = findSemanticIssues(parsed.data);
  if (semanticIssues.length > 0) throw document.createError(semanticIssues);

  const { mcpServers, ...config } = parsed.data;
  const unexpanded = asObject(normalizeConfig(document.tree, (name) => `\${${name}}`).data);
  const unexpandedAgents = {
    servers: { ...asObject(unexpanded.mcpServers), ...asObject(unexpanded.servers) },
    agents: asObject(unexpanded.agents),
  };
  return {
    config: { ...config, servers: { ...mcpServers, ...config.servers }, unexpandedAgents },
    file,
    ignoredKeys: ignoredKeys.map((path) => path.join(".")),
  };
}

function getCursorVariables(file: string): Record<string, string> {
  const directory = dirname(resolve(file));
  const workspaceFolder = basename(directory) === ".cursor" ? dirname(directory) : directory;
  return {
    userHome: homedir(),
    workspaceFolder,
    workspaceFolderBasename: basename(workspaceFolder),
    pathSeparator: sep,
  };
}
