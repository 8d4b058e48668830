import { unescape as decodePercents } from "node:querystring";
import type { JsonObject } from "@errand/protocol";

/** Resolves a JSON pointer within `root`. Returns undefined for any other reference, and never fetches one. */
export function resolveRef(root: JsonObject, ref: unknown): unknown {
  if (typeof ref !== "string" || !/^#(\/|$)/.test(ref)) return;
  let target: unknown = root;
  for (const segment of ref.split("/").slice(1)) {
    const key = decodePercents(segment).replaceAll("~1", "/").replaceAll("~0", "~");
    if (typeof target !== "object" || target === null || !Object.hasOwn(target, key)) return;
    target = (target as JsonObject)[key];
  }
  return target;
}
