import { type JsonObject, runThrottled } from "@errand/protocol";
import { type JsonParseResult, parseModelJson } from "../parse-exact.ts";
import { JsonTokenIndex, MAX_DEPTH } from "../token-index.ts";
import { scheduleSchemaTask } from "./schedule-task.ts";
import { getCachedSchema } from "./schema-task.ts";

const MAX_SCHEMA_CHARS = 64_000;
const TIMEOUT_MESSAGE = "takes too long to check: simplify its patterns and references.";

export type OutputParseResult =
  | { type: "valid"; value: unknown; repairs: string[] }
  | { type: "invalid"; problem: string }
  | { type: "unusable"; problem: string };

/** Returns why `schema` is unusable, as a phrase to append to the field name, or null if it is usable. */
export async function checkOutputSchema(schema: JsonObject, apiKeyId: string): Promise<string | null> {
  const text = JSON.stringify(schema);
  if (text.length > MAX_SCHEMA_CHARS) return `is longer than ${MAX_SCHEMA_CHARS} characters.`;
  const cached = getCachedSchema({ text, formats: true });
  if (cached.isChecked) return null;
  if (!JsonTokenIndex.parse(text)) return `is nested more than ${MAX_DEPTH} levels deep.`;

  const result = await scheduleSchemaTask(cached, { type: "check" }, { apiKeyId });
  if (result.type === "unusable") return result.problem;
  if (result.type === "timed_out") return result.isCompilation ? "takes too long to compile." : TIMEOUT_MESSAGE;
  cached.isChecked = true;
  return null;
}

export async function parseOutput(schema: JsonObject, answer: string, apiKeyId: string): Promise<OutputParseResult> {
  const parsed = await runThrottled(apiKeyId, () => parseAnswer(answer, schema));
  if (!parsed.ok) return { type: "invalid", problem: parsed.problem };
  const cached = getCachedSchema({ text: JSON.stringify(schema), formats: true });
  const validation = await scheduleSchemaTask(cached, { type: "validate", value: parsed.value }, { apiKeyId });
  if (validation.type === "invalid" || validation.type === "unusable") return validation;
  if (validation.type === "timed_out") return { type: "unusable", problem: TIMEOUT_MESSAGE };
  return { type: "valid", value: parsed.value, repairs: parsed.repairs };
}

function parseAnswer(answer: string, schema: JsonObject): JsonParseResult {
  const parsedAnswer = parseModelJson(answer);
  if (parsedAnswer.ok) return parsedAnswer;
  if (schema.type === "string") return { ok: true, value: answer.trim(), repairs: ["bare_string"] };
  // More than one code block is ambiguous.
  const [, block, ...rest] = answer.split("```");
  const fenced = rest.length === 1 ? parseModelJson(`\`\`\`${block}\`\`\``) : parsedAnswer;
  return fenced.ok ? fenced : parsedAnswer;
}
