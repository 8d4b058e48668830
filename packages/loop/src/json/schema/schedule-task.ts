import { type JsonObject, runThrottled } from "@errand/protocol";
import { type CachedSchema, executeSchemaTask, type SchemaTask } from "./schema-task.ts";
import { executeInThread } from "./thread-pool.ts";
import type { ValidationResult } from "./validator.ts";

/** An ordinary schema needs a small fraction of each. */
const EVENT_LOOP_TIMEOUTS = { compileMs: 30, validationMs: 10 };
const MAX_EVENT_LOOP_SCHEMA_CHARS = 32_000;

/** The API key whose share of the event loop and of the threads a task uses. */
export interface TaskOwner {
  apiKeyId: string;
  signal?: AbortSignal;
}

/** Executes `task` on the event loop if it finishes within `EVENT_LOOP_TIMEOUTS`, and otherwise in a worker thread. */
export async function scheduleSchemaTask(
  schema: CachedSchema,
  task: SchemaTask,
  owner: TaskOwner,
): Promise<ValidationResult> {
  if (schema.text.length <= MAX_EVENT_LOOP_SCHEMA_CHARS) {
    const result = await runThrottled(owner.apiKeyId, () => executeSchemaTask(schema, task, EVENT_LOOP_TIMEOUTS));
    if (result.type !== "timed_out") return result;
  }
  return executeInThread(schema, task, owner);
}

const inputSchemas = new WeakMap<JsonObject, CachedSchema>();

/** Compiles `schema` on a tool's first call. Formats are not validated, since servers often accept more than they allow. */
export async function validateArguments(schema: JsonObject, value: JsonObject, owner: TaskOwner) {
  const cached = inputSchemas.getOrInsertComputed(schema, () => ({ text: JSON.stringify(schema), formats: false }));
  return scheduleSchemaTask(cached, { type: "validate", value }, owner);
}
