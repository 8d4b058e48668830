import { alignToCodePoint } from "@errand/protocol";

export const JSON_TOKEN_PATTERN = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|[^\s"{}[\],:]+/g;

/** Deeper levels are not indented further, which keeps the output size linear in the input size. */
const MAX_INDENT_DEPTH = 24;

/**
 * Indents `text`, or returns null if it is not a JSON object or array. Only whitespace changes: large numbers and
 * duplicate keys are preserved.
 */
export function indentJson(text: string): string | null {
  if (!/^\s*[{[]/.test(text)) return null;
  try {
    JSON.parse(text);
  } catch {
    return null;
  }
  let depth = 0;
  const startLine = (depthDelta: number) => {
    depth += depthDelta;
    return `\n${"  ".repeat(Math.min(depth, MAX_INDENT_DEPTH))}`;
  };
  const formattedTokens = Array.from(text.matchAll(JSON_TOKEN_PATTERN), ([token]) => {
    if (token === "{" || token === "[") return token + startLine(1);
    if (token === "}" || token === "]") return startLine(-1) + token;
    if (token === ",") return token + startLine(0);
    return token === ":" ? ": " : token;
  });
  return formattedTokens.join("");
}

/**
 * Splits `text` into blocks of at most `maxLength` code units, after a newline if possible, and never inside a
 * surrogate pair.
 */
export function splitBlocks(text: string, maxLength: number): string[] {
  const blocks: string[] = [];
  for (let start = 0; start < text.length;) {
    let block = text.slice(start, start + maxLength);
    if (start + maxLength < text.length) {
      const lastLineEnd = block.lastIndexOf("\n") + 1;
      block =
        lastLineEnd > 0 ? block.slice(0, lastLineEnd) : text.slice(start, alignToCodePoint(text, start + maxLength));
    }
    blocks.push(block);
    start += block.length;
  }
  return blocks;
}
