import { hash } from "node:crypto";
import type { HashedToolList, ServerTools } from "@errand/protocol";

const hashes = new WeakMap<ServerTools, string>();

const computeHash = (list: ServerTools) => hash("sha256", JSON.stringify(list), "hex").slice(0, 32);

export function hashToolList(list: ServerTools): HashedToolList {
  return { hash: hashes.getOrInsertComputed(list, computeHash), list };
}
