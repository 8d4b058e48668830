import { distance } from "fastest-levenshtein";
import type { JsonSchema } from "./json-schema.ts";

const normalizeKey = (key: string) => key.toLowerCase().replace(/[^a-z0-9]/g, "");
/** Strips a unit suffix, which users often omit or spell out. */
const stripUnitSuffix = (key: string) => normalizeKey(key).replace(/(seconds|secs?|ms|usd|days|hours|s)$/, "");

/** Returns the entry of `keys` with the smallest edit distance to `unknownKey`, if it is within the threshold. */
export function findClosestKey(unknownKey: string, keys: string[]): string | undefined {
  const [closest] = keys
    .map((key) => ({
      key,
      editDistance:
        stripUnitSuffix(key) === stripUnitSuffix(unknownKey)
          ? 0
          : distance(normalizeKey(key), normalizeKey(unknownKey)),
    }))
    .filter(({ key, editDistance }) => editDistance <= (key.length > 3 ? 2 : 1))
    .sort((a, b) => a.editDistance - b.editDistance);
  return closest?.key;
}

/** Returns the shallowest path at which `root` defines `key`, such as `servers.NAME.url`. */
export function findKeyPath(key: string, root: JsonSchema): string | undefined {
  const queue = [{ schema: root, prefix: "" }];
  for (const { schema, prefix } of queue) {
    if (schema.properties && Object.hasOwn(schema.properties, key)) return prefix + key;
    for (const [name, childSchema] of Object.entries({ ...schema.properties, NAME: schema.additionalProperties })) {
      if (typeof childSchema === "object") queue.push({ schema: childSchema, prefix: `${prefix}${name}.` });
    }
  }
  return undefined;
}
