import { type Tool, type ToolDefinition, truncateEnd } from "@errand/protocol";
import { countTokens } from "../context/count-tokens.ts";
import { toModelSchema } from "../json/schema/model-schema.ts";
import { getQualifiedName, sanitizeName } from "./names.ts";

export interface SizedToolDefinition {
  readonly definition: ToolDefinition;
  readonly tokens: number;
}

/** For the `type` and `function` that wrap a definition on the wire. */
const WRAPPER_TOKENS = 8;
const MAX_DESCRIPTION_CHARS = 32_000;
export const MAX_INPUT_SCHEMA_CHARS = 256_000;

export const measureToolDefinition = (definition: ToolDefinition): SizedToolDefinition => ({
  definition,
  tokens: WRAPPER_TOKENS + countTokens(JSON.stringify(definition)),
});

const sizedDefinitions = new WeakMap<Tool, SizedToolDefinition>();
const modelSchemas = new WeakMap<Tool, ToolDefinition["parameters"] | undefined>();

function createModelSchema({ inputSchema, shownSchema }: Tool): ToolDefinition["parameters"] | undefined {
  if (JSON.stringify(inputSchema).length <= MAX_INPUT_SCHEMA_CHARS) return toModelSchema(shownSchema ?? inputSchema);
}

/** Undefined if the tool's schema cannot be shown to a model. */
export function defineTool(tool: Tool, name: string): SizedToolDefinition | undefined {
  const cached = sizedDefinitions.get(tool);
  if (cached?.definition.name === name) return cached;
  const parameters = modelSchemas.getOrInsertComputed(tool, createModelSchema);
  if (!parameters) return;
  // Sanitizing replaces non-ASCII characters with underscores, so the description keeps the original name.
  const description = /[^ -~]/.test(tool.name) ? `${tool.name}: ${tool.description}` : tool.description;
  const shownDescription = truncateEnd(description.trim(), MAX_DESCRIPTION_CHARS).toWellFormed();
  const sizedDefinition = measureToolDefinition({ name, description: shownDescription, parameters });
  sizedDefinitions.set(tool, sizedDefinition);
  return sizedDefinition;
}

/** About how many input tokens the tool adds to each step in which it is offered. */
export function countToolTokens(tool: Tool): number {
  return (sizedDefinitions.get(tool) ?? defineTool(tool, sanitizeName(getQualifiedName(tool))))?.tokens ?? 0;
}
