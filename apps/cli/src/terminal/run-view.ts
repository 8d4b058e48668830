import type { Approval, PublicEvent, Run, RunStatus, ToolCall } from "@errand/protocol";
import { applyStyle, formatSingleLine, formatVisibleJson, type Printer, type Style } from "./print.ts";
import { formatCount, formatUsd } from "./table.ts";
import { printQuoted } from "./transcript.ts";

const STATUS_STYLES: Record<RunStatus, Style> = {
  queued: "dim",
  running: "cyan",
  waiting: "yellow",
  succeeded: "green",
  declined: "yellow",
  failed: "red",
  cancelled: "red",
};

const formatToolName = ({ server, tool }: ToolCall) => formatSingleLine(`${server}.${tool}`);
const formatDuration = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** Returns a function that prints one line for each journal event that represents a step. */
export function createStepPrinter(printLine: Printer): (event: PublicEvent) => void {
  const startedCalls = new Map<string, ToolCall>();
  const printStep = (style: Style, label: string, text: string, detail = "") =>
    printLine(
      applyStyle(style, `  ${label.padEnd(9)}`),
      formatSingleLine(text, 300),
      applyStyle("dim", detail && ` ${formatSingleLine(detail, 100)}`),
    );

  return (event) => {
    switch (event.type) {
      case "model.replied": {
        const { input_tokens, output_tokens } = event.usage;
        const tokens = `${formatCount(input_tokens)} tokens in, ${formatCount(output_tokens)} out`;
        return printStep("dim", "model", event.model, `${tokens}, ${formatDuration(event.duration_ms)}`);
      }
      case "model.failed":
        return printStep("red", "model", event.error.message);
      case "model.nudged":
        return printStep("yellow", "nudged", event.reason);
      case "reply.repaired":
        return printStep("yellow", "repaired", event.repair, event.detail);
      case "tool.started":
        startedCalls.set(event.call, event);
        return printStep("cyan", event.kind, formatToolName(event), JSON.stringify(event.arguments));
      case "tool.ended": {
        const call = startedCalls.get(event.call);
        const detail = formatDuration(event.duration_ms) + (event.status === "ok" ? "" : `: ${event.result}`);
        return printStep(
          event.status === "ok" ? "green" : "red",
          event.status,
          call ? formatToolName(call) : event.call,
          detail,
        );
      }
      case "tool.withheld":
        return printStep("yellow", event.status, formatToolName(event), event.result);
      case "call.answered":
        return printStep(event.status === "ok" ? "dim" : "red", "errand", event.name, event.result);
      case "approval.asked":
        return printStep("yellow", "asks", formatToolName(event), `approval ${event.id}`);
      case "approval.decided":
        return printStep(
          "yellow",
          event.decision === "approve" ? "approved" : "denied",
          `by ${event.by}`,
          event.reason,
        );
      case "session.reset":
        return printStep("yellow", "reset", `the session with ${event.server} ended, and its state is lost`);
      case "results.clipped":
        return printStep("yellow", "clipped", `the results of calls ${event.clips.map(({ call }) => call).join(", ")}`);
      case "run.parked":
        return event.reason === "approval" ? undefined : printStep("yellow", "parked", event.message ?? event.reason);
    }
  };
}

export const describeSessionReset = ({ server }: Approval): string =>
  `The session with ${formatSingleLine(server)} in which this call was planned has ended. ` +
  "The call would go to a new session, without the state of earlier calls, such as a selected database or an open page.";

/** Prints the untruncated arguments, exactly as they are sent if approved. */
export function printApproval(approval: Approval, printLine: Printer): void {
  printLine(applyStyle("bold", formatToolName(approval)), applyStyle("dim", `  ${formatSingleLine(approval.reason)}`));
  printLine(formatVisibleJson(approval.arguments));
  printLine(applyStyle("yellow", `Expires at ${approval.expires_at}`), ", when the run fails.");
  if (approval.session_reset) printLine(applyStyle("red", "SESSION RESET: "), describeSessionReset(approval));
}

export const formatCost = ({ cost }: Run): string => (cost.usd === null ? "unknown" : formatUsd(cost.usd));

export function printOutput({ output, request, status }: Run, printLine: Printer): void {
  if (output == null) return;
  const isJson = typeof output !== "string" || (request.output_schema && status === "succeeded");
  const text = isJson ? JSON.stringify(output, null, 2) : output;
  if (status === "succeeded") {
    printLine(text);
    return;
  }
  // The model may claim a success that the run's status contradicts.
  printLine(applyStyle("dim", `  The run ${status === "failed" ? "failed" : `was ${status}`}. The model wrote:`));
  printQuoted(text, printLine);
}

export function printProblems(run: Run, printLine: Printer): void {
  for (const { code, message } of run.warnings)
    printLine(applyStyle("yellow", `warning ${code}: `), formatSingleLine(message));
  if (run.error) printLine(applyStyle("red", `error ${run.error.code}: `), formatSingleLine(run.error.message));
}

export function printWebhook({ webhook }: Run, printLine: Printer): void {
  const lastAttempt = webhook?.history.at(-1);
  if (!webhook || !lastAttempt) return;
  const nextAttemptSuffix = webhook.next_attempt_at ? `; the next is at ${webhook.next_attempt_at}` : "";
  const attemptResult = formatSingleLine(lastAttempt.error ?? `HTTP ${lastAttempt.status_code}`);
  printLine(
    applyStyle(webhook.status === "delivered" ? "dim" : "yellow", `webhook ${webhook.status}: `),
    `last attempt: ${attemptResult}${nextAttemptSuffix}`,
  );
}

export function printTotals(run: Run, printLine: Printer): void {
  const { steps, input_tokens, cached_input_tokens, output_tokens } = run.usage;
  const totals = [
    `${steps} ${steps === 1 ? "step" : "steps"}`,
    `${formatCount(input_tokens)} tokens in (${formatCount(cached_input_tokens)} cached), ${formatCount(output_tokens)} out`,
    `cost ${formatCost(run)}${run.cost.usd === null ? "" : ` (${run.cost.source})`}`,
  ];
  printLine(applyStyle(STATUS_STYLES[run.status], run.status), `  ${totals.join(" · ")}  `, applyStyle("dim", run.id));
}
