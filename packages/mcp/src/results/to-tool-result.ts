import { createTextOutput, type PlaceholderKind, type ToolKind, type ToolResult, type ToolUse } from "@errand/protocol";
import type { Preset } from "../presets/index.ts";
import { hasTooManyValues } from "../transports/message-limits.ts";
import { addPlaceholders, type RawResult, type Redact, toToolOutput } from "./to-tool-output.ts";
import { MAX_REDACTED_CHARS } from "./truncate-text.ts";
import { findUnflaggedErrors, isUpstreamFailure, removeQuotedArguments } from "./upstream-failure.ts";

export interface ResultContext {
  kind: ToolKind;
  use?: ToolUse;
  preset?: Preset;
  redact: Redact;
}

export function createTextResult(
  status: ToolResult["status"],
  text: string,
  placeholders: PlaceholderKind[] = [],
): ToolResult {
  return { status, text, output: addPlaceholders(createTextOutput(text), placeholders) };
}

/** Decides the status of a call that has a response. `text` equals `renderToolOutput(output)`. */
export function toToolResult(rawResult: RawResult, context: ResultContext): ToolResult {
  const { kind, preset, redact } = context;
  // A preset can shorten a text enough to store it whole, but it has to parse the text first.
  const shouldTruncate = (text: string) =>
    text.length > MAX_REDACTED_CHARS && (!preset?.renderResult || hasTooManyValues(text));
  const { output, text } = toToolOutput(rawResult, redact, shouldTruncate);
  const reportedStatus = getReportedStatus(rawResult, text, context);
  if (rawResult.isError || !preset?.renderResult) return { status: reportedStatus, text, output };

  const { text: presetText, error, placeholders = [] } = preset.renderResult(text);
  const errorStatus = kind === "write" && error?.mayHaveExecuted ? "unknown" : "error";
  const status = error ? errorStatus : reportedStatus;
  // A preset decodes JSON, which can reveal a secret that was written with escape sequences.
  const redactedText = redact(presetText);
  if (redactedText !== presetText)
    return createTextResult(status, redactedText, [...(output.placeholders ?? []), ...placeholders, "redaction"]);
  return { status, text: presetText, output: addPlaceholders({ ...output, preset: preset.id }, placeholders) };
}

const FAILURE_FLAG_PATTERN = /"(ok|success|successful)":false|"is_?error":true|^\{"error":/i;

/** A write is `unknown` if the server reports that its upstream request may have executed, or reports an unclear error. */
function getReportedStatus(
  rawResult: RawResult,
  text: string,
  { kind, use, preset }: ResultContext,
): ToolResult["status"] {
  const flaggedStatus = rawResult.isError ? "error" : "ok";
  if (kind === "read") return flaggedStatus;
  const presetDecision = rawResult.isError && use ? preset?.mayHaveExecuted?.(use.tool.name, text) : undefined;
  if (presetDecision !== undefined) return presetDecision ? "unknown" : "error";
  const messages = (rawResult.isError ? [text] : findUnflaggedErrors(rawResult))
    .map((message) => removeQuotedArguments(message, use?.arguments ?? {}))
    .filter(Boolean);
  if (messages.some(isUpstreamFailure)) return "unknown";
  if (rawResult.isError || messages.length === 0) return flaggedStatus;
  // Without an explicit flag, a result that only looks like an error may as well report a partial success.
  return messages.some((message) => FAILURE_FLAG_PATTERN.test(message)) ? "error" : "unknown";
}
