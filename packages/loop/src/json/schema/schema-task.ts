import type { JsonObject } from "@errand/protocol";
import type { ValidateFunction } from "ajv";
import { runWithCpuTimeout, TIMED_OUT } from "./cpu-timeout.ts";
import {
  compileValidator,
  describeErrors,
  getDialect,
  type Timeouts,
  type ValidationResult,
  type Validator,
} from "./validator.ts";

const MAX_CACHED_SCHEMAS = 100;
/** A validator's code is many times the size of its schema. */
const MAX_CACHED_CHARS = 500_000;
/** They detect exponential or infinite references. A slow pattern is detected only on a real value. */
const SAMPLE_VALUES = [null, "", 0, [], {}];

export interface SchemaSource {
  readonly text: string;
  /** Whether `format` is enforced. */
  readonly formats: boolean;
}

/** A schema with the results that this thread has cached for it. */
export interface CachedSchema extends SchemaSource {
  validator?: Validator;
  isChecked?: boolean;
}

/** `check` tests the schema itself, and `validate` a value against it. */
export type SchemaTask = { type: "check" } | { type: "validate"; value: unknown };

/** LRU cache. Callers typically reuse a few schemas across runs. */
const cachedSchemas = new Map<string, CachedSchema>();
let cachedCharCount = 0;
const metaValidators = new Map<unknown, ValidateFunction>();

export function getCachedSchema({ text, formats }: SchemaSource): CachedSchema {
  const cacheKey = `${formats}${text}`;
  const schema = cachedSchemas.get(cacheKey) ?? { text, formats };
  if (!cachedSchemas.delete(cacheKey)) cachedCharCount += text.length;
  cachedSchemas.set(cacheKey, schema);
  for (const [oldestKey, oldest] of cachedSchemas) {
    if (cachedSchemas.size <= MAX_CACHED_SCHEMAS && cachedCharCount <= MAX_CACHED_CHARS) break;
    cachedSchemas.delete(oldestKey);
    cachedCharCount -= oldest.text.length;
  }
  return schema;
}

/** Executes `task` on the current thread. A thread must always pass the same `timeouts`. */
export function executeSchemaTask(schema: CachedSchema, task: SchemaTask, timeouts: Timeouts): ValidationResult {
  if (task.type === "check") {
    const result = validateAgainstMetaSchema(schema.text, timeouts.validationMs);
    if (result.type !== "valid") return result;
  }
  schema.validator ??= compileValidator(schema.text, schema.formats, timeouts);
  if (task.type === "validate") return schema.validator(task.value);
  for (const sample of SAMPLE_VALUES) {
    const result = schema.validator(sample);
    if (result.type === "unusable" || result.type === "timed_out") return result;
  }
  return { type: "valid" };
}

function validateAgainstMetaSchema(text: string, timeoutMs: number): ValidationResult {
  const schema: JsonObject = JSON.parse(text);
  const Dialect = getDialect(schema, text);
  const validate = metaValidators.getOrInsertComputed(Dialect, () => {
    const ajv = new Dialect({ strict: false, logger: false, code: { optimize: false } });
    return ajv.getSchema(ajv.defaultMeta() as string) as ValidateFunction;
  });
  const { $schema, ...undeclared } = schema;
  // The first call compiles the generated code, which must not count against `timeoutMs`.
  validate({});
  const isValid = runWithCpuTimeout(timeoutMs, () => validate(undeclared));
  if (isValid === TIMED_OUT) return { type: "timed_out" };
  if (isValid) return { type: "valid" };
  return { type: "unusable", problem: `is not a valid JSON Schema: ${describeErrors(validate.errors ?? [])}.` };
}
