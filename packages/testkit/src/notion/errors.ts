import type { z } from "zod";
import { normalizeId } from "./workspace.ts";

export class NotionApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const createValidationError = (message: string) => new NotionApiError(400, "validation_error", message);

export function parseOrThrow<T>(schema: z.ZodType<T>, value: unknown, rootPath = "body"): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issues = result.error.issues.map(({ path, message }) => `${[rootPath, ...path].join(".")}: ${message}`);
  throw createValidationError(`body failed validation: ${issues.join("; ")}`);
}

export function findOrThrow<T>(kind: string, id: string, items: T[], getId: (item: T) => string): T {
  if (!/^[0-9a-f]{32}$/.test(normalizeId(id))) {
    throw createValidationError(
      `path failed validation: path.${kind}_id should be a valid uuid, instead was \`"${id}"\`.`,
    );
  }
  const item = items.find((candidate) => normalizeId(getId(candidate)) === normalizeId(id));
  if (item) return item;
  throw new NotionApiError(
    404,
    "object_not_found",
    `Could not find ${kind} with ID: ${id}. Make sure the relevant pages and databases are shared with your integration.`,
  );
}
