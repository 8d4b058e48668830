import { asArray, isObject, type JsonObject } from "@errand/protocol";
import { parseExact } from "../../json/parse-exact.ts";
import { resolveRef } from "../../json/schema/refs.ts";
import { MAX_DEPTH } from "../../json/token-index.ts";

/** Bit masks of the JSON types. */
const TYPES: Record<string, number> = { string: 1, number: 2, integer: 2, boolean: 4, null: 8, array: 16, object: 32 };
const ANY = 63;

const getValueMask = (value: unknown) =>
  getTypeMask(value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
const getTypeMask = (type: unknown) =>
  typeof type === "string" && Object.hasOwn(TYPES, type) ? (TYPES[type] ?? ANY) : ANY;
const combineMasks = (masks: number[]) => masks.reduce((a, b) => a | b, 0);

/**
 * Decodes JSON-encoded strings wherever the schema accepts the decoded type and rejects a string. With `dropNulls`,
 * also omits a null that the schema rejects; in a write, a null might mean "clear this field".
 */
export function decodeBySchema(args: JsonObject, root: JsonObject, { dropNulls }: { dropNulls: boolean }): JsonObject {
  const masksBySchema = new Map<unknown, number>();

  function getSchemaMask(schema: unknown, depth = 0): number {
    if (!isObject(schema) || depth > MAX_DEPTH) return schema === false ? 0 : ANY;
    const cached = masksBySchema.get(schema);
    if (cached !== undefined) return cached;
    // A placeholder during the computation, which terminates reference cycles.
    masksBySchema.set(schema, ANY);
    const getSubschemaMask = (part: unknown) => getSchemaMask(part, depth + 1);
    let types = schema.type === undefined ? ANY : combineMasks([schema.type].flat().map(getTypeMask));
    if (Array.isArray(schema.enum)) types &= combineMasks(schema.enum.map(getValueMask));
    if ("const" in schema) types &= getValueMask(schema.const);
    for (const part of [resolveRef(root, schema.$ref), ...asArray(schema.allOf)]) types &= getSubschemaMask(part);
    for (const branches of [schema.anyOf, schema.oneOf])
      if (Array.isArray(branches)) types &= combineMasks(branches.map(getSubschemaMask));
    if (schema.nullable === true) types |= getValueMask(null);
    masksBySchema.set(schema, types);
    return types;
  }

  /** Every schema that may describe the same value, with references and unions followed. */
  function collectSubschemas(schemas: unknown[]): JsonObject[] {
    const subschemas = new Set(schemas.filter(isObject));
    for (const { $ref, allOf, anyOf, oneOf } of subschemas) {
      for (const part of [resolveRef(root, $ref), ...[allOf, anyOf, oneOf].flatMap(asArray)])
        if (isObject(part)) subschemas.add(part);
    }
    return [...subschemas];
  }

  const rejectsType = (schemas: unknown[], value: unknown) =>
    schemas.length > 0 && !schemas.some((schema) => getSchemaMask(schema) & getValueMask(value));

  function decodeValue(raw: unknown, schemas: unknown[], depth: number): unknown {
    if (schemas.length === 0 || depth > MAX_DEPTH) return raw;
    const parsed = typeof raw === "string" && rejectsType(schemas, raw) ? parseExact(raw) : undefined;
    const value = parsed?.ok && !rejectsType(schemas, parsed.value) ? parsed.value : raw;
    if (typeof value !== "object" || value === null) return value;

    const parents = collectSubschemas(schemas);
    if (Array.isArray(value)) {
      return value.map((item, index) =>
        decodeValue(
          item,
          parents.flatMap((parent) => getItemSchemas(parent, index)),
          depth + 1,
        ),
      );
    }
    const members = Object.entries(value).flatMap(([key, member]) => {
      const memberSchemas = parents.flatMap((parent) => getMemberSchemas(parent, key));
      return dropNulls && member === null && rejectsType(memberSchemas, null)
        ? []
        : [[key, decodeValue(member, memberSchemas, depth + 1)]];
    });
    return Object.fromEntries(members);
  }

  return decodeValue(args, [root], 0) as JsonObject;
}

function getItemSchemas({ prefixItems, items }: JsonObject, index: number): JsonObject[] {
  return [asArray(prefixItems)[index] ?? (Array.isArray(items) ? items[index] : items)].filter(isObject);
}

function getMemberSchemas({ properties, patternProperties, additionalProperties }: JsonObject, key: string): unknown[] {
  if (isObject(properties) && Object.hasOwn(properties, key)) return [properties[key]];
  // Patterns run only under the validator's timeout, so a member that one might match is not decoded.
  return patternProperties ? [true] : [additionalProperties].filter(isObject);
}
