import { alignToCodePoint, LOSS_MARKER, truncateEnd } from "@errand/protocol";
import type { Transcript } from "./transcript.ts";

export type ReadResultArguments = { id: string; offset?: number; find?: string };

const MAX_MATCHES = 10;
const MATCH_CONTEXT_CHARS = 300;
const MAX_FIND_CHARS = 200;

/** Pages through or searches the full text of an earlier result. Returns about `chars` characters. */
export function readResult(
  { results }: Transcript,
  { id, offset = 0, find }: ReadResultArguments,
  chars: number,
): { status: "ok" | "error"; result: string } {
  const allResults = [...results.values()];
  const text = allResults.find((result) => result.id === id)?.text.toString();
  if (text === undefined) {
    const ids = allResults.filter((result) => result.shownChars < result.text.length).map((result) => result.id);
    const hint = ids.length > 0 ? `Those shown in part: ${ids.slice(-10).join(", ")}` : "All were shown whole.";
    return { status: "error", result: `No result has the id "${truncateEnd(id, 80)}". ${hint}` };
  }
  if (offset >= text.length) return { status: "error", result: `The result has only ${text.length} characters.` };
  const from = alignToCodePoint(text, offset);
  if (find) {
    const matches = searchText(text, { from, find: find.slice(0, MAX_FIND_CHARS), chars });
    const lossMarker = LOSS_MARKER.exec(text)?.[0];
    return { status: "ok", result: lossMarker ? `${matches}\nNot searched: ${lossMarker}` : matches };
  }

  const to = alignToCodePoint(text, Math.min(text.length, from + chars));
  const next = to < text.length ? `[next offset: ${to} of ${text.length}]` : "[end]";
  return { status: "ok", result: `${text.slice(from, to)}\n${next}` };
}

function searchText(text: string, { from, find, chars }: { from: number; find: string; chars: number }): string {
  const pattern = new RegExp(RegExp.escape(find), "gi");
  const maxMatches = Math.max(1, Math.min(MAX_MATCHES, Math.floor(chars / (2 * MATCH_CONTEXT_CHARS + find.length))));
  const excerpts: string[] = [];
  pattern.lastIndex = from;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (excerpts.length === maxMatches) return `${excerpts.join("\n")}\n[more matches from offset ${match.index}]`;
    const start = alignToCodePoint(text, Math.max(0, match.index - MATCH_CONTEXT_CHARS));
    const end = alignToCodePoint(text, Math.min(text.length, pattern.lastIndex + MATCH_CONTEXT_CHARS));
    excerpts.push(`[offset ${start}] ${text.slice(start, end)}`);
    // Resume early enough to find a match that spans the end of the excerpt.
    pattern.lastIndex = Math.max(pattern.lastIndex, end - find.length + 1);
  }
  return excerpts.join("\n") || "No match.";
}
