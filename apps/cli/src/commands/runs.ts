import type { Run, RunStatus } from "@errand/protocol";
import { createServiceClient } from "../runtime/service-client.ts";
import { applyStyle, formatSingleLine, print, printJson, printToStderr } from "../terminal/print.ts";
import {
  createStepPrinter,
  formatCost,
  printApproval,
  printOutput,
  printProblems,
  printTotals,
  printWebhook,
} from "../terminal/run-view.ts";
import { printTable } from "../terminal/table.ts";
import { getEventText, printQuoted } from "../terminal/transcript.ts";

interface OutputOptions {
  json?: boolean;
}

const MAX_PAGE_SIZE = 100;

export async function listRuns({ json, limit, ...filters }: OutputOptions & { limit: number; status?: RunStatus }) {
  const runs: Run[] = [];
  for await (const run of createServiceClient().runs({ ...filters, limit: Math.min(limit, MAX_PAGE_SIZE) })) {
    if (runs.push(run) >= limit) break;
  }
  if (json) return printJson(runs);
  if (runs.length === 0) return printToStderr("No runs.");
  printTable(runs, [
    { title: "ID", getCell: (run) => run.id },
    { title: "CREATED (UTC)", getCell: (run) => run.created_at.slice(0, 19).replace("T", " ") },
    { title: "STATUS", getCell: (run) => run.status },
    { title: "AGENT", getCell: (run) => run.agent },
    { title: "COST", getCell: formatCost, alignRight: true },
    { title: "PROMPT", getCell: (run) => formatSingleLine(run.request.prompt, 50) },
  ]);
}

export async function showRun(id: string, { json, full }: OutputOptions & { full?: boolean }) {
  const client = createServiceClient();
  const run = await client.get(id);
  if (json) return printJson(run);
  if (full) printQuoted(run.request.prompt, print);
  else print(applyStyle("bold", formatSingleLine(run.request.prompt, 500)));
  const printStep = createStepPrinter(print);
  try {
    for await (const event of client.iterate("listEvents", { params: { id } })) {
      if (full && event.type === "prompt.set") print(applyStyle("dim", "  system"));
      printStep(event);
      const fullText = full && getEventText(event);
      if (fullText) printQuoted(fullText, print);
    }
  } catch (error) {
    if ((error as { code?: string }).code !== "journal_expired") throw error;
    print(applyStyle("dim", "  Its journal has expired (retention.journals_days)."));
  }
  for (const approval of run.approvals) printApproval(approval, print);
  printOutput(run, print);
  printProblems(run, print);
  printWebhook(run, print);
  if (run.retry_of) print(applyStyle("dim", "retry of "), run.retry_of);
  if (run.retried_by) print(applyStyle("dim", "retried by "), run.retried_by);
  printTotals(run, print);
}

export async function cancelRun(id: string, { json }: OutputOptions) {
  const run = await createServiceClient().call("cancelRun", { params: { id }, query: { wait: 10 } });
  if (json) return printJson(run);
  printTotals(run, print);
  if (run.status === "running") printToStderr("The run ends once its in-flight write returns.");
}

export async function retryRun(id: string, { json, force }: OutputOptions & { force?: boolean }) {
  const run = await createServiceClient().retry(id, { force });
  if (json) return printJson(run);
  print(run.id);
}
