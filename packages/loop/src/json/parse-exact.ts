import { truncateEnd } from "@errand/protocol";
import { JsonTokenIndex, MAX_DEPTH, type Node, ROOT } from "./token-index.ts";

export type JsonParseResult = { ok: true; value: unknown; repairs: string[] } | { ok: false; problem: string };

const NOT_JSON = "it is not valid JSON";

/** Parses JSON, and rejects it if the parsed value would differ from the source text. */
export function parseExact(text: string): JsonParseResult {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { ok: false, problem: NOT_JSON };
  }
  const json = JsonTokenIndex.parse(text);
  const problem = json ? findLossyValue(json, ROOT) : `it is nested more than ${MAX_DEPTH} levels deep`;
  return problem ? { ok: false, problem } : { ok: true, value, repairs: [] };
}

/**
 * Like `parseExact`, but repairs unambiguous syntax errors. Never closes a string or a bracket, since data may be
 * missing.
 */
export function parseModelJson(text: string): JsonParseResult {
  const strict = parseExact(text);
  if (strict.ok || strict.problem !== NOT_JSON) return strict;
  const unfenced = /^```(?:json)?([\s\S]*)```$/i.exec(text.trim())?.[1] ?? text;
  const repaired = repairJsonSyntax(unfenced);
  const parsed = parseExact(repaired);
  if (!parsed.ok) return parsed;
  return {
    ...parsed,
    repairs: [...(unfenced === text ? [] : ["code_fence"]), ...(repaired === unfenced ? [] : ["json_syntax"])],
  };
}

/** Escapes raw line breaks and tabs inside strings, and drops a comma between a value and a closing bracket. */
function repairJsonSyntax(text: string): string {
  let repaired = "";
  for (let index = 0; index < text.length;) {
    const quote = text.indexOf('"', index);
    const start = quote < 0 ? text.length : quote;
    repaired += text.slice(index, start).replace(/([[{]\s*,)|,(?=\s*[\]}])/g, "$1");
    index = findStringEnd(text, start);
    repaired += text
      .slice(start, index)
      .replace(/\\[\s\S]|[\n\r\t]/g, (match) => (match.length > 1 ? match : JSON.stringify(match).slice(1, -1)));
  }
  return repaired;
}

/** The index after the quote that closes the string opening at `start`, or the text's length if none does. */
function findStringEnd(text: string, start: number): number {
  for (let index = start + 1; index < text.length; index += text[index] === "\\" ? 2 : 1)
    if (text[index] === '"') return index + 1;
  return text.length;
}

function findLossyValue(json: JsonTokenIndex, node: Node): string | undefined {
  const kind = json.getKind(node);
  if (kind !== "array" && kind !== "object") {
    const source = json.getSource(node);
    if (!/^[-\d]/.test(source) || isExact(source)) return;
    return `the number ${truncateEnd(source, 40)} has too many digits to pass on exactly; write it as a string`;
  }
  const valuesByKey = new Map<string, Node>();
  for (const child of json.getChildren(node)) {
    const value = kind === "object" ? json.getValueNode(child) : child;
    if (kind === "object") {
      const name = json.getKeyName(child);
      const earlier = valuesByKey.get(name);
      if (earlier !== undefined && !json.hasSameSource(value, earlier))
        return `the key "${truncateEnd(name, 40)}" appears twice`;
      valuesByKey.set(name, value);
    }
    const problem = findLossyValue(json, value);
    if (problem) return problem;
  }
}

/** Rounding would change an id or an amount. Only the excess digits of a float printed with 17 digits may be lost. */
function isExact(number: string): boolean {
  const value = Number(number);
  const digits = getSignificantDigits(number);
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER && digits.length <= 17) return true;
  return Number.isFinite(value) && digits === getSignificantDigits(String(value));
}

const getSignificantDigits = (number: string) => /^-?0*([1-9](?:\d*[1-9])?)/.exec(number.replace(".", ""))?.[1] ?? "";
