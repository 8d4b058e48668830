import { runThrottled } from "@errand/protocol";
import { normalizeName } from "./names.ts";
import type { RegisteredTool, ToolRegistry } from "./tool-registry.ts";

/** Each added tool costs input tokens at every later step. */
const MAX_BY_KEYWORD = 5;
const MAX_BY_NAME = 12;
const MAX_QUERY_CHARS = 1000;
const MAX_KEYWORDS = 50;
/** Scripts without spaces between words are matched by the character. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

const wordIndexes = new WeakMap<RegisteredTool, { name: Set<string>; description: Set<string> }>();

const getWordIndex = (entry: RegisteredTool) =>
  wordIndexes.getOrInsertComputed(entry, ({ label, definition }) => ({
    name: tokenizeText(label.slice(0, MAX_QUERY_CHARS)),
    description: tokenizeText(definition.description),
  }));

/** The names of the tools that the query names, and of the deferred ones that best match the rest of its words. */
export async function findTools(registry: ToolRegistry, query: string, apiKeyId: string): Promise<string[]> {
  for (const entry of registry.deferred) {
    if (!wordIndexes.has(entry)) await runThrottled(apiKeyId, () => getWordIndex(entry));
  }
  return runThrottled(apiKeyId, () => searchTools(registry, query));
}

function searchTools({ entries, deferred }: ToolRegistry, query: string): string[] {
  const terms = query.slice(0, MAX_QUERY_CHARS).split(/[\s,;"']+/);
  const getNormalizedNames = ({ tool, label, definition }: RegisteredTool) =>
    [tool.name, label, definition.name].map(normalizeName);
  const requestedNames = new Set(terms.map(normalizeName));
  const isNamed = (entry: RegisteredTool) =>
    !entry.excluded && getNormalizedNames(entry).some((name) => requestedNames.has(name));
  const namedTools = entries.filter(isNamed).slice(0, MAX_BY_NAME);

  const matchedNames = new Set(namedTools.flatMap(getNormalizedNames));
  const keywords = tokenizeText(terms.filter((term) => !matchedNames.has(normalizeName(term))).join(" "));
  const found = new Set([...namedTools, ...rankTools(deferred, keywords)]);
  return Array.from(found, ({ definition }) => definition.name);
}

/** Weights a keyword by its inverse document frequency, and higher in a name than in a description. */
function rankTools(entries: readonly RegisteredTool[], keywords: Set<string>): RegisteredTool[] {
  const scores = new Map<RegisteredTool, number>();
  for (const word of keywords.values().take(MAX_KEYWORDS)) {
    const matches = entries.filter(
      (entry) => getWordIndex(entry).name.has(word) || getWordIndex(entry).description.has(word),
    );
    const inverseFrequency = Math.log(1 + entries.length / matches.length);
    for (const entry of matches) {
      scores.set(entry, (scores.get(entry) ?? 0) + inverseFrequency * (getWordIndex(entry).name.has(word) ? 3 : 1));
    }
  }
  const ranked = [...scores].sort(([, a], [, b]) => b - a).slice(0, MAX_BY_KEYWORD);
  const topScore = ranked[0]?.[1] ?? 0;
  return ranked.filter(([, score]) => score >= topScore / 3).map(([entry]) => entry);
}

/** Splits camelCase too, and strips suffixes so that "creating pages" finds `create_page`. */
function tokenizeText(text: string): Set<string> {
  const words =
    text
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .replace(UNSPACED, " $& ")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return new Set(words.filter((word) => !/^(an?|the|to|of|in|for|and|or)$/.test(word)).map(stemWord));
}

const stemWord = (word: string) => word.replace(/(?<=...)(ing|ies|ed|es|[esy])$/, "");
