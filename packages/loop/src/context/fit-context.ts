import type { Transcript, TranscriptResult } from "./transcript.ts";

/** Maximum characters in a request for one result, and for all the results of one reply. */
export const MAX_RESULT_CHARS = 24_000;
const MAX_STEP_CHARS = 64_000;
/** A result that has not been sent to the model yet keeps at least this many characters. */
const MIN_UNSENT_CHARS = 600;
/** Truncating fewer characters than this saves no more than the marker adds. */
const MIN_SAVING_CHARS = 200;

/** The character limit for each of a reply's results. One character per context token is a quarter of the context. */
export function getMaxResultChars(contextTokens: number, resultCount: number): number {
  const charsPerResult = Math.floor(Math.min(MAX_STEP_CHARS, contextTokens) / resultCount);
  return Math.max(MIN_UNSENT_CHARS, Math.min(MAX_RESULT_CHARS, charsPerResult));
}

export function canClipMore({ results, unsentResults }: Transcript): boolean {
  const unsent = new Set(unsentResults);
  const getMinChars = (result: TranscriptResult) => (unsent.has(result) ? MIN_UNSENT_CHARS : 0);
  return [...results.values()].some((result) => result.shownChars > getMinChars(result) + MIN_SAVING_CHARS);
}

/** Returns the truncations that make all results fit in `tokenBudget`. */
export function planClips(
  transcript: Transcript,
  { tokenBudget, contextTokens }: { tokenBudget: number; contextTokens: number },
): { call: string; chars: number }[] {
  const plannedChars = new Map<TranscriptResult, number>();
  const getPlannedChars = (result: TranscriptResult) => plannedChars.get(result) ?? result.shownChars;
  let tokens = transcript.resultTokens;
  const planClip = (result: TranscriptResult, chars: number) => {
    if (getPlannedChars(result) <= chars + MIN_SAVING_CHARS) return;
    tokens -= (result.shownTokens * (getPlannedChars(result) - chars)) / result.shownChars;
    plannedChars.set(result, chars);
  };
  // Smallest first, so that the unused budget of a small result goes to the larger ones.
  const distributeBudget = (totalChars: number) => {
    let remainingChars = totalChars;
    for (const [index, result] of transcript.unsentResults
      .toSorted((a, b) => getPlannedChars(a) - getPlannedChars(b))
      .entries()) {
      planClip(result, getMaxResultChars(remainingChars, transcript.unsentResults.length - index));
      remainingChars -= getPlannedChars(result);
    }
  };

  distributeBudget(Math.min(MAX_STEP_CHARS, contextTokens));
  if (tokens > tokenBudget) {
    // Truncating a result invalidates the provider's prefix cache from that message on, so free enough for several
    // steps.
    for (const result of transcript.results.values()) {
      if (tokens <= tokenBudget * 0.6 || result === transcript.unsentResults[0]) break;
      planClip(result, 0);
    }
  }
  if (tokens > tokenBudget) {
    const unsentChars = transcript.unsentResults.reduce((sum, result) => sum + getPlannedChars(result), 0);
    distributeBudget(unsentChars * (Math.max(0, tokenBudget) / Math.max(1, tokens)) * 0.8);
  }
  return Array.from(plannedChars, ([{ call }, chars]) => ({ call, chars }));
}
