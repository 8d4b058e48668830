import { type FieldError, type Route, runThrottled } from "@errand/protocol";
import { createFieldError, createValidationError, ProblemError } from "@errand/runs";
import express, { type Request, type Response } from "express";
import { z } from "zod";
import { MAX_BODY_BYTES, MAX_BODY_VALUES, reserveBodyMemory } from "./body-memory.ts";

const MAX_DEPTH = 64;
const MAX_ISSUES = 50;
/** A smaller body is parsed without throttling. */
const MIN_THROTTLED_CHARS = 2000;
const EMPTY_OBJECT_SCHEMA = z.strictObject({});

// Every content type is read as JSON, since `curl -d` sends a form content type. API keys are sent in headers and
// never in cookies, so this does not enable cross-site request forgery.
const readText = express.text({
  type: () => true,
  limit: MAX_BODY_BYTES,
  verify(_req, _res, _body, charset) {
    if (charset.startsWith("utf-")) return;
    throw new ProblemError("unsupported_media_type", `The body cannot be read: unsupported charset "${charset}"`);
  },
});

export function readParams(route: Route, req: Request): object {
  if (route.params && !route.params.safeParse(req.params).success) {
    throw new ProblemError("not_found", `The path ${req.path} contains a malformed id.`);
  }
  return req.params;
}

export const readQuery = (route: Route, req: Request): unknown =>
  parseInput(route.query ?? EMPTY_OBJECT_SCHEMA, req.query, "query parameter");

export async function readBody(route: Route, req: Request, res: Response, apiKeyId: string): Promise<unknown> {
  const reduceReservation = await reserveBodyMemory(req, res, apiKeyId);
  await new Promise<void>((resolve, reject) => readText(req, res, (error) => (error ? reject(error) : resolve())));
  const text: string = req.body || "{}";
  const parseBody = () => {
    const { body, valueCount } = parseBoundedJson(text);
    req.body = body;
    reduceReservation(text.length, valueCount);
    return parseInput(route.body ?? EMPTY_OBJECT_SCHEMA, req.body, "field");
  };
  return text.length < MIN_THROTTLED_CHARS ? parseBody() : runThrottled(apiKeyId, parseBody);
}

/** The bounds are checked before schema validation and serialization, which recurse. */
function parseBoundedJson(text: string): { body: unknown; valueCount: number } {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch (error) {
    throw new ProblemError("invalid_json", `The body is not JSON: ${(error as Error).message}`);
  }

  let valueCount = 0;
  function checkBounds(value: unknown, path: string[], depth: number): void {
    if (typeof value !== "object" || value === null) return;
    if (depth === MAX_DEPTH) throw createFieldError(path.join("."), `is nested more than ${MAX_DEPTH} levels deep`);
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    valueCount += (keys ?? (value as unknown[])).length;
    if (valueCount > MAX_BODY_VALUES)
      throw createFieldError(path[0] ?? "", `exceeds the limit of ${MAX_BODY_VALUES} JSON values in a body`);
    for (const key of keys ?? (value as unknown[]).keys()) {
      checkBounds(Reflect.get(value, key), depth < 2 ? [...path, String(key)] : path, depth + 1);
    }
  }
  checkBounds(body, [], 0);
  return { body, valueCount };
}

function parseInput(schema: z.ZodType, input: unknown, keyKind: string): unknown {
  const result = schema.safeParse(input, { error: formatTypeIssue });
  if (result.success) return result.data;
  throw createValidationError(
    result.error.issues.slice(0, MAX_ISSUES).flatMap((issue): FieldError[] => {
      if (issue.code !== "unrecognized_keys") return [{ path: issue.path.join("."), message: issue.message }];
      const knownKeys = issue.path.length === 0 && schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
      const message = `is not a known ${keyKind}${knownKeys.length > 0 ? ` (known: ${knownKeys.join(", ")})` : ""}`;
      return issue.keys.slice(0, MAX_ISSUES).map((key) => ({ path: [...issue.path, key].join("."), message }));
    }),
  );
}

function formatTypeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "invalid_type") return undefined;
  if (!issue.path?.length) return "The body must be a JSON object.";
  if (issue.received === "NaN") return "must be a number";
  return issue.input === undefined ? "is required" : undefined;
}
