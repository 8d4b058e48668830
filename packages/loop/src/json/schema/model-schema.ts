import { asArray, asObject, isObject, type JsonObject } from "@errand/protocol";
import { mapValues } from "../values.ts";
import { isSupportedKeyword } from "./keywords.ts";
import { resolveRef } from "./refs.ts";

/** Inlining can grow a schema exponentially, so decreasing reference depths are tried until the result fits. */
const REF_DEPTHS = [8, 4, 2, 1, 0];
const MAX_INLINED_NODES = 600;
const MAX_INLINED_CHARS = 32_000;
/** If the result is too large or too costly, decreasing nesting depths are tried. A deeper subschema becomes `{}`. */
const NESTING_DEPTHS = [32, 2, 0];
const MAX_RESULT_CHARS = 128_000;
/** The cost of one attempt, where a character that is copied or serialized costs 1. */
const MAX_COST = 600_000;
const NODE_COST = 60;
const MEMBER_COST = 10;

class CostLimitError extends Error {}

/** Of the attempt in progress. A cost limit, unlike a timeout, gives every worker the same result. */
let remainingCost = 0;

function chargeCost(cost: number): void {
  remainingCost -= cost;
  if (remainingCost < 0) throw new CostLimitError();
}

/**
 * The copy of a tool's input schema that the model sees: an object at the root, with no references and nothing
 * unreferenced. Undefined if the schema does not describe an object, or if even its top level exceeds the limits.
 */
export function toModelSchema(root: JsonObject): JsonObject | undefined {
  for (const maxNesting of NESTING_DEPTHS) {
    remainingCost = MAX_COST;
    try {
      const schema = rewriteSchema(root, maxNesting);
      if (!schema || JSON.stringify(schema).length <= MAX_RESULT_CHARS) return schema;
    } catch (error) {
      if (!(error instanceof CostLimitError)) throw error;
    }
  }
}

function rewriteSchema(root: JsonObject, maxNesting: number): JsonObject | undefined {
  for (const refDepth of REF_DEPTHS) {
    const inlined = inlineRefs(root, refDepth, maxNesting);
    if (!inlined) continue;
    const flat = flattenUnion(inlined);
    return flat && makeStrict(flat);
  }
}

/** Returns undefined if inlining to `refDepth` exceeds the size limits. */
function inlineRefs(root: JsonObject, refDepth: number, maxNesting: number): JsonObject | undefined {
  let nodeCount = 0;
  let charCount = 0;
  const isTooLarge = () => nodeCount > MAX_INLINED_NODES || charCount > MAX_INLINED_CHARS;

  function visitNode(node: unknown, refPath: unknown[], depth: number): JsonObject {
    chargeCost(MEMBER_COST);
    if (!isObject(node) || depth > maxNesting || isTooLarge()) return {};
    const visitChild = (inner: unknown) => visitNode(inner, refPath, depth + 1);
    let copy = Object.fromEntries(
      Object.entries(node).filter(([keyword, value]) => isSupportedKeyword(keyword, value)),
    );
    if ("const" in node) copy.enum = [node.const];
    // Generators give every field its own name as a title; only a title of several lower-case words adds to it.
    if (typeof node.title === "string" && / [a-z]/.test(node.title)) copy.description ??= node.title;
    const copyLength = JSON.stringify(copy).length;
    chargeCost(NODE_COST + Object.keys(node).length * MEMBER_COST + copyLength + asString(node.$ref).length);
    if (refPath.length > 1) {
      nodeCount += 1;
      charCount += copyLength;
    }

    if (isObject(node.properties)) {
      copy.properties = mapValues(node.properties, (property, name) => {
        chargeCost(name.length);
        return visitChild(property);
      });
    }
    const additionalSchemas = [...Object.values(asObject(node.patternProperties)), node.additionalProperties].filter(
      isObject,
    );
    if (additionalSchemas.length > 0) copy.additionalProperties = { anyOf: additionalSchemas.map(visitChild) };
    else if (typeof node.additionalProperties === "boolean") copy.additionalProperties = node.additionalProperties;
    const tuple = asArray(node.prefixItems ?? node.items);
    if (tuple.length > 0) copy.items = { anyOf: tuple.map(visitChild) };
    else if (isObject(node.items)) copy.items = visitChild(node.items);
    const branches = asArray(node.anyOf ?? node.oneOf);
    if (branches.length > 0) copy.anyOf = branches.map(visitChild);

    for (const part of asArray(node.allOf)) copy = mergeSchemas(visitChild(part), copy);
    const target = resolveRef(root, node.$ref);
    if (!isObject(target)) return copy;
    const shouldInline = !refPath.includes(target) && refPath.length <= refDepth;
    return mergeSchemas(
      shouldInline ? visitNode(target, [...refPath, target], depth + 1) : visitChild({ type: target.type }),
      copy,
    );
  }

  const inlined = visitNode(root, [root], 0);
  return isTooLarge() ? undefined : inlined;
}

const asString = (value: unknown) => (typeof value === "string" ? value : "");

const countMembers = ({ properties, required }: JsonObject) =>
  Object.keys(asObject(properties)).length + asArray(required).length;

/** Combines two schemas that both apply. On a conflict, `override` takes precedence. */
function mergeSchemas(base: JsonObject, override: JsonObject): JsonObject {
  chargeCost((countMembers(base) + countMembers(override)) * MEMBER_COST);
  const merged = { ...base, ...override };
  if (base.properties && override.properties)
    merged.properties = { ...asObject(base.properties), ...asObject(override.properties) };
  if (base.required && override.required)
    merged.required = [...new Set([...asArray(base.required), ...asArray(override.required)])];
  return merged;
}

/** Providers reject a union at the root, so its branches become one object that allows them all. */
function flattenUnion({ anyOf, enum: _, nullable, ...schema }: JsonObject): JsonObject | undefined {
  if (schema.type !== undefined && ![schema.type].flat().includes("object")) return;
  if (!Array.isArray(anyOf)) return { ...schema, type: "object" };
  const branches = anyOf.map(flattenUnion).filter(isObject);
  if (branches.length === 0) return;

  const variants = new Map<string, Map<string, unknown>>();
  for (const [key, property] of branches.flatMap((branch) => Object.entries(asObject(branch.properties)))) {
    const text = JSON.stringify(property);
    chargeCost(MEMBER_COST + text.length);
    variants.getOrInsertComputed(key, () => new Map()).set(text, property);
  }
  const properties = Object.fromEntries(
    Array.from(variants, ([key, schemas]) => [
      key,
      schemas.size === 1 ? [...schemas.values()][0] : { anyOf: [...schemas.values()] },
    ]),
  );
  const requiredByBranch = branches.map((branch) => asArray(branch.required));
  const required = requiredByBranch.reduce((common, requiredKeys) => {
    chargeCost((common.length + requiredKeys.length) * MEMBER_COST);
    const requiredKeySet = new Set(requiredKeys);
    return common.filter((key) => requiredKeySet.has(key));
  });
  const flat = mergeSchemas({ properties, ...(required.length > 0 && { required }) }, { ...schema, type: "object" });
  if (requiredByBranch.every((requiredKeys) => requiredKeys.length > required.length)) {
    const hint = `Give ${requiredByBranch.map((requiredKeys) => requiredKeys.join(" + ")).join(", or ")}.`;
    flat.description = [schema.description, hint].filter(Boolean).join(" ");
  }
  return flat;
}

/** The serialized length of `schema` without its subschemas. */
function getOwnLength({ properties, items, additionalProperties, anyOf, ...keywords }: JsonObject): number {
  return JSON.stringify([keywords, Object.keys(asObject(properties))]).length;
}

/** Adds the `properties` and `items` that some providers require, and moves `type` off a union for others. */
function makeStrict(node: unknown): JsonObject {
  const schema = { ...asObject(node) };
  chargeCost(NODE_COST + getOwnLength(schema));
  if (Array.isArray(schema.anyOf)) {
    const { anyOf, type, ...rest } = schema;
    // A union next to `properties` or `items` is flattened or dropped. Validation still uses the original schema.
    const flat = rest.properties ? flattenUnion(schema) : undefined;
    if (rest.properties || rest.items) return makeStrict({ type, ...(flat ?? rest) });
    const branches = anyOf.map((branch) => makeStrict({ type, ...asObject(branch) }));
    if (isObject(rest.additionalProperties)) rest.additionalProperties = makeStrict(rest.additionalProperties);
    return branches.length === 1 ? { ...branches[0], ...rest } : { ...rest, anyOf: branches };
  }
  if (schema.type === undefined) delete schema.type;
  const types = [schema.type].flat();
  if (schema.properties || types.includes("object")) {
    // Gemini rejects a required name that is not among the properties.
    const properties = asObject(schema.properties);
    const undefinedNames = asArray(schema.required).filter((key) => !Object.hasOwn(properties, String(key)));
    const added = Object.fromEntries(undefinedNames.map((key) => [key, schema.additionalProperties]));
    schema.properties = mapValues({ ...properties, ...added }, makeStrict);
  }
  if (schema.items || types.includes("array")) schema.items = makeStrict(schema.items);
  if (isObject(schema.additionalProperties)) schema.additionalProperties = makeStrict(schema.additionalProperties);
  return schema;
}
