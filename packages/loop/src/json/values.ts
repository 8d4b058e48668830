import type { JsonObject } from "@errand/protocol";

/** Builds the copy with `fromEntries`, which keeps a `__proto__` key as data. */
export const mapValues = (object: JsonObject, map: (value: unknown, key: string) => unknown): JsonObject =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
