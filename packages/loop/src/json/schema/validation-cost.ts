import type { JsonObject } from "@errand/protocol";
import { MAX_DEPTH } from "../token-index.ts";
import { resolveRef } from "./refs.ts";

const MAX_NODES = 2000;
/** Slow on some values, or able to change what a reference means. */
const EXPENSIVE_KEYWORDS = new Set([
  "pattern",
  "patternProperties",
  "uniqueItems",
  "$id",
  "$dynamicRef",
  "$recursiveRef",
]);

/**
 * An upper bound on the validation steps per character of a value: the schema's node count, with references inlined.
 * Infinity if the schema is large or has a keyword that is not linear in the size of the value.
 */
export function getValidationCost(root: JsonObject): number {
  let nodeCount = 0;
  function isExpensiveNode(node: unknown, depth: number): boolean {
    if (++nodeCount > MAX_NODES || depth > MAX_DEPTH) return true;
    if (typeof node !== "object" || node === null) return false;
    return Object.entries(node).some(([key, value]) => {
      const target = key === "$ref" ? resolveRef(root, value) : value;
      return (
        EXPENSIVE_KEYWORDS.has(key) || (key === "$ref" && target === undefined) || isExpensiveNode(target, depth + 1)
      );
    });
  }
  const { $defs, definitions, $id, ...reachable } = root;
  // An `$id` among the definitions gives the references below it another base.
  const isExpensive = isExpensiveNode(reachable, 0) || JSON.stringify([$defs, definitions]).includes('"$id":');
  return isExpensive ? Number.POSITIVE_INFINITY : nodeCount;
}
