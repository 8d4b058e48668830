import { PLACEHOLDER_PATTERNS, type PlaceholderKind } from "@errand/protocol";
import { isInTranscript, TRUNCATION_MARKER } from "../context/transcript.ts";
import { TABLE_MARKER } from "../json/compact-json.ts";
import type { Call, RunState } from "../state/run-state.ts";

const REASONS: Record<PlaceholderKind, string> = {
  redaction:
    "Not sent: [redacted] stands for a secret that was hidden from you, and writing it would destroy the real value. Do not remove it or guess the value. Use a partial edit that leaves it out, or decline.",
  binary: "Not sent: this copies a note that stands for data that was not shown to you. Leave it out, or decline.",
  empty: "Not sent: this copies a note that stands for an empty result. Leave it out.",
  truncation: "Not sent: this copies a result whose middle was dropped. Read it again in smaller parts, or decline.",
};

/** If the arguments of the write `call` contain text that Errand put in place of data, returns what to tell the model. */
export function findPlaceholder(state: RunState, { signature }: Call): string | undefined {
  for (const kind of state.placeholderKinds) if (PLACEHOLDER_PATTERNS[kind].test(signature)) return REASONS[kind];
  if (TABLE_MARKER.test(signature) && isInTranscript(state.transcript, TABLE_MARKER)) {
    return "Not sent: $columns and $rows only display a list. Write it as a list of objects.";
  }
  if (
    TRUNCATION_MARKER.test(signature) &&
    (state.hasClippedResults || !isInTranscript(state.transcript, TRUNCATION_MARKER))
  ) {
    return "Not sent: this copies a result that was shown in part. Read the rest first.";
  }
}
