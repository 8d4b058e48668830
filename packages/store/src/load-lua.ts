/// <reference path="./redis/bullmq-script.d.ts" />
import { readFileSync } from "node:fs";
// Not a public interface. BullMQ's version is pinned, and jobs.test.ts compares the result with that of `queue.add`.
import { addStandardJob } from "bullmq/dist/cjs/scripts/addStandardJob-9.js";

/** The build copies this directory next to the bundle's chunks. */
const LUA_DIRECTORY = new URL("./lua/", import.meta.url);
const INCLUDE = /^--- @include "(.+)"\n/gm;

const sources = new Map([
  ["bullmq/addStandardJob", `local function addStandardJob(KEYS, ARGV)\n${addStandardJob.content}\nend\n`],
]);

const readSource = (name: string) => readFileSync(new URL(`${name}.lua`, LUA_DIRECTORY), "utf8").replaceAll("\r", "");

/** Returns the text of `lua/NAME.lua`, with each `@include` replaced by that file at its first occurrence. */
export function loadLua(name: string, includedNames = new Set<string>()): string {
  if (includedNames.has(name)) return "";
  includedNames.add(name);
  return sources.getOrInsertComputed(name, readSource).replace(INCLUDE, (_, file) => loadLua(file, includedNames));
}
