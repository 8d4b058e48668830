import { opendir } from "node:fs/promises";

/** Listing a larger directory costs more than it saves. */
const MAX_ENTRY_COUNT = 10_000;
const READ_BATCH_SIZE = 512;
/** Matches a string that may be more than one directory entry's name: a path, a URL, or a DOS short name. */
const PATH_SYNTAX_PATTERN = /[/~]|file:/i;

/** Equal for any two names that a file system may treat as one, and for a name with and without quotes. */
const foldName = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");

/**
 * Lists `directories` once, to replace a file system call for each of many strings. The returned predicate is false only
 * for a single name that is neither an entry of a directory nor one of `extraNames`. Undefined if a listing fails or
 * exceeds `MAX_ENTRY_COUNT`.
 */
export async function createEntryFilter(
  directories: readonly string[],
  extraNames: readonly string[],
): Promise<((value: string) => boolean) | undefined> {
  const foldedNames = new Set([".", "..", ...extraNames].map(foldName));
  let entryCount = 0;
  try {
    for (const directory of directories) {
      for await (const { name } of await opendir(directory, { bufferSize: READ_BATCH_SIZE })) {
        if (++entryCount > MAX_ENTRY_COUNT) return undefined;
        foldedNames.add(foldName(name));
      }
    }
  } catch {
    return undefined;
  }
  return (value) => PATH_SYNTAX_PATTERN.test(value) || foldedNames.has(foldName(value));
}
