import { getTimestamp } from "@errand/protocol";
import {
  type ActiveRun,
  createEndedEvent,
  createFailedEvent,
  recordWarning,
  type TerminalEvent,
} from "./active-run.ts";
import { parseOutput } from "./json/schema/output-schema.ts";
import { isAnnouncement } from "./model/is-announcement.ts";
import { classifyOutcome } from "./state/classify-outcome.ts";
import type { CorrectionReason } from "./state/fallback-state.ts";

const ANNOUNCEMENT_CORRECTION =
  "You announced an action but made no call. Make the call now, or decline. If that was the final result, send it again.";

/**
 * Accepts `answer` as the output, or records a correction message if it fails `require_tools` or `output_schema`, or
 * only announces a call.
 */
export async function finalizeOutput(run: ActiveRun, answer: string): Promise<TerminalEvent | undefined> {
  const { require_tools = [], output_schema, dry_run } = run.turn.spec.request;
  const calls = [...run.state.progress.toolCalls.values()];
  const hasCallWithStatus = (label: string, ...statuses: string[]) =>
    calls.some(({ server, tool, status }) => `${server}.${tool}` === label && statuses.includes(status));

  const missingTools = require_tools.filter(
    (label) => !hasCallWithStatus(label, "ok") && !(dry_run && hasCallWithStatus(label, "skipped")),
  );
  // A correction message would prompt the model to repeat a call that was denied or may already have taken effect.
  const unrecoverableTools = missingTools.filter((label) => hasCallWithStatus(label, "denied", "unknown"));
  if (unrecoverableTools.length > 0) {
    const message = `${unrecoverableTools.join(", ")} is required, but was denied or has an unknown outcome.`;
    return createFailedEvent("required_tool_missing", message);
  }
  if (missingTools.length > 0) {
    const names = missingTools.map((label) => run.registry?.byLabel.get(label)?.definition.name ?? label);
    return addCorrectionMessage(
      run,
      "required_tool_missing",
      `${names.join(", ")} has not run successfully. Call it, or decline.`,
    );
  }

  if (!output_schema) {
    const { offeredToolNames, lastAnnouncement } = run.state;
    const hasTools = offeredToolNames.values().some((name) => name !== "decline");
    // The match is a heuristic, so the model can confirm its answer by repeating it.
    const isUnfinished = hasTools && answer.trim() !== lastAnnouncement && isAnnouncement(answer);
    return isUnfinished
      ? addCorrectionMessage(run, "announced_call", ANNOUNCEMENT_CORRECTION)
      : acceptOutput(run, answer);
  }
  const output = await parseOutput(output_schema, answer, run.turn.spec.key);
  if (output.type === "unusable") return createFailedEvent("invalid_output", `output_schema ${output.problem}`);
  if (output.type === "invalid") {
    return addCorrectionMessage(
      run,
      "invalid_output",
      `The answer does not fit the schema: ${output.problem}. Send only the JSON.`,
    );
  }
  for (const repair of output.repairs)
    run.writer.record({ type: "reply.repaired", at: getTimestamp(), repair, detail: "" });
  return acceptOutput(run, output.value);
}

function acceptOutput(run: ActiveRun, output: unknown): TerminalEvent {
  const { outcome, warning } = classifyOutcome(run.state, output, run.turn.spec.request.dry_run ?? false);
  if (warning) recordWarning(run, warning);
  return createEndedEvent(outcome);
}

function addCorrectionMessage({ writer }: ActiveRun, reason: CorrectionReason, text: string): undefined {
  writer.record({ type: "model.nudged", at: getTimestamp(), reason, text });
}
