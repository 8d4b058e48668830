import { type JsonObject, parseSchemaJson, truncateEnd } from "@errand/protocol";
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { runWithCpuTimeout, TIMED_OUT } from "./cpu-timeout.ts";
import { getValidationCost } from "./validation-cost.ts";

export type ValidationResult =
  | { type: "valid" }
  | { type: "timed_out"; isCompilation?: boolean }
  /** `invalid` reports an error in the value, and `unusable` an error in the schema. */
  | { type: "invalid"; problem: string }
  | { type: "unusable"; problem: string };
export type Validator = (value: unknown) => ValidationResult;

/** In CPU time. */
export interface Timeouts {
  compileMs: number;
  validationMs: number;
  /** For a validator's first call, in which V8 compiles its code. Default: `validationMs`. */
  firstValidationMs?: number;
}

/** A validation of at most this many steps does not need the watchdog thread that a timeout starts. */
const MAX_STEPS_WITHOUT_TIMEOUT = 100_000;
const MAX_PROBLEMS = 6;

/** Many published patterns have escapes such as `\_`, which Unicode mode rejects. */
function createLenientRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

const OPTIONS: Options = {
  strict: false,
  logger: false,
  meta: false,
  validateSchema: false,
  allErrors: true,
  ownProperties: true,
  inlineRefs: false,
  multipleOfPrecision: 9,
  code: { optimize: false, regExp: Object.assign(createLenientRegExp, { code: "createLenientRegExp" }) },
};

/** 2020-12 unless the schema names an older draft, or has a tuple in the form that only those allow. */
export function getDialect(schema: JsonObject, text: string) {
  const declared = typeof schema.$schema === "string" ? schema.$schema : "";
  if (declared.includes("2019-09")) return Ajv2019;
  return /draft-0\d/.test(declared) || (!declared && text.includes('"items":[')) ? Ajv : Ajv2020;
}

export function compileValidator(text: string, formats: boolean, timeouts: Timeouts): Validator {
  const schema = parseSchemaJson(text) as JsonObject;
  let compiled: ValidateFunction | typeof TIMED_OUT;
  try {
    compiled = runWithCpuTimeout(timeouts.compileMs, () => {
      // One instance per schema, so that a `$ref` never resolves to another schema's `$id`.
      const ajv = new (getDialect(schema, text))({ ...OPTIONS, validateFormats: formats }).removeKeyword("id");
      if (formats) addFormats(ajv, { keywords: false });
      // With `$async` the validator would return a promise, which is truthy.
      return ajv.compile({ ...schema, $async: false });
    });
  } catch (error) {
    return createUnusableValidator(`cannot be compiled: ${truncateEnd((error as Error).message, 200)}`);
  }
  if (compiled === TIMED_OUT) return () => ({ type: "timed_out", isCompilation: true });

  const validate = compiled;
  // Formats are regular expressions too.
  const stepsPerChar = formats && text.includes('"format":') ? Number.POSITIVE_INFINITY : getValidationCost(schema);
  let timeoutMs = timeouts.firstValidationMs ?? timeouts.validationMs;
  return (value) => {
    try {
      const needsTimeout = stepsPerChar * JSON.stringify(value).length > MAX_STEPS_WITHOUT_TIMEOUT;
      const valid = needsTimeout ? runWithCpuTimeout(timeoutMs, () => validate(value)) : validate(value);
      if (valid === TIMED_OUT) return { type: "timed_out" };
      return valid ? { type: "valid" } : { type: "invalid", problem: describeErrors(validate.errors ?? []) };
    } catch {
      // Values are never deep enough to overflow the stack by themselves.
      return { type: "unusable", problem: "has an infinitely recursive $ref." };
    } finally {
      validate.errors = null;
      timeoutMs = timeouts.validationMs;
    }
  };
}

const createUnusableValidator =
  (problem: string): Validator =>
  () => ({ type: "unusable", problem });

export function describeErrors(errors: readonly ErrorObject[]): string {
  const problems = new Set<string>();
  for (const { instancePath, message, params } of errors.slice(0, 100)) {
    const detail =
      params.allowedValues ?? params.allowedValue ?? params.additionalProperty ?? params.unevaluatedProperty;
    const problem = `${instancePath} ${message}${detail === undefined ? "" : ` (${JSON.stringify(detail)})`}`;
    if (problems.add(truncateEnd(problem.trim(), 240)).size === MAX_PROBLEMS) break;
  }
  return [...problems].join("; ");
}
