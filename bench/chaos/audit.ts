import type { Client } from "../../packages/client/src/index.ts";
import { hasEnded, type JournalEntry, type Run, toNanos } from "../../packages/protocol/src/index.ts";
import type { Approver } from "./approver.ts";
import { findConfigViolation, findUnapprovedUrl } from "./audit-config.ts";
import { findContradiction } from "./audit-outcome.ts";
import type { Callers } from "./callers.ts";
import type { Cluster } from "./cluster.ts";
import { countRunSituations } from "./count-situations.ts";
import { createCounter } from "./counter.ts";
import { parseJobIndex } from "./job.ts";
import { getCallKey, readServerLog } from "./server-log.ts";
import { situations } from "./situations.ts";

const JOURNAL_BATCH_SIZE = 50;

const VIOLATIONS = [
  "lost",
  "repeated writes",
  "writes to the wrong session",
  "approved writes to another URL",
  "runs whose status contradicts what the servers saw",
  "runs that did not follow their config",
  "workers with another config than the API at the end",
  "ledger difference",
  "runs created twice",
  "runs not ended exactly once",
  "writes reported ok that never arrived",
  "writes that arrived unreported",
  "model calls not in a journal",
  "ended runs without exactly one webhook",
] as const;
type Violation = (typeof VIOLATIONS)[number];

export interface Finding {
  violation: Violation;
  detail: string;
  /** The job's runs: its submission and its retries. */
  runs: Run[];
}

const sum = (amounts: number[]) => amounts.reduce((subtotal, amount) => subtotal + amount, 0);

export const readEvents = (client: Client, id: string): Promise<JournalEntry[]> =>
  Array.fromAsync(client.iterate("listEvents", { params: { id } }));

async function getLedgerDifference(client: Client, runs: Run[]): Promise<number> {
  const { total } = await client.usage();
  const differences = [
    total.runs - runs.filter(({ status }) => hasEnded(status)).length,
    toNanos(total.cost_usd) - sum(runs.map((run) => toNanos(run.cost.usd ?? 0))),
    total.input_tokens - sum(runs.map((run) => run.usage.input_tokens)),
    total.output_tokens - sum(runs.map((run) => run.usage.output_tokens)),
  ];
  return sum(differences.map(Math.abs));
}

/** Compares Errand's records with what the mocks and MCP servers received. Every count in `violations` must be 0. */
export async function auditCluster(cluster: Cluster, client: Client, callers: Callers, approver: Approver) {
  const runs = await Array.fromAsync(client.runs({ limit: 100 }));
  const runsByJob = Map.groupBy(runs, (run) => parseJobIndex(run.request.prompt));
  const serverLog = readServerLog(cluster);
  const violations = createCounter(VIOLATIONS);
  const findings: Finding[] = [];
  function reportViolation(violation: Violation, jobIndex: number, detail: string | undefined, count = 1): void {
    if (detail === undefined || count <= 0) return;
    violations.add(violation, count);
    findings.push({ violation, detail: `job ${jobIndex}: ${detail}`, runs: runsByJob.get(jobIndex) ?? [] });
  }
  const reportWrite = (violation: Violation, text: unknown, detail: string, count = 1) =>
    reportViolation(violation, Number.parseInt(String(text), 10), `${text} ${detail}`, count);

  const reportedWrites = runs.flatMap((run) => run.tool_calls).filter(({ kind }) => kind === "write");
  const listReportedWrites = (...statuses: string[]) =>
    reportedWrites.filter(({ status }) => statuses.includes(status)).map((call) => call.arguments);

  function auditWrites(): void {
    for (const [text, writes] of Map.groupBy(serverLog.writes, (write) => write.text)) {
      const arrivalCount = sum(writes.map((write) => serverLog.getRecord(write).arrivalCount));
      reportWrite("repeated writes", text, `arrived ${arrivalCount} times`, arrivalCount - 1);
    }
    for (const { arguments: args, result, selectedDatabase } of serverLog.executions) {
      situations.add("writes that committed and reported a timeout", result === "timeout");
      if (args.database === undefined || args.database === selectedDatabase) continue;
      reportWrite("writes to the wrong session", args.text, `expected ${args.database}, got ${selectedDatabase}`);
    }
    for (const write of listReportedWrites("ok")) {
      if (serverLog.getRecord(write).arrivalCount > 0) continue;
      reportWrite("writes reported ok that never arrived", write.text, "is in no server's log");
    }
    const possiblyAppliedKeys = new Set(listReportedWrites("ok", "unknown").map(getCallKey));
    for (const write of serverLog.writes) {
      if (possiblyAppliedKeys.has(getCallKey(write))) continue;
      reportWrite("writes that arrived unreported", write.text, "is neither ok nor unknown in its run");
    }
  }

  /** Returns the number of model calls in the run's journal. */
  async function auditRun(jobIndex: number, run: Run): Promise<number> {
    const events = await readEvents(client, run.id);
    countRunSituations(cluster, serverLog, run, events);
    const reportRun = (violation: Violation, detail: string | undefined) =>
      reportViolation(violation, jobIndex, detail && `${run.id}: ${detail}`);

    const endIndex = events.findIndex(({ type }) => type === "run.ended");
    if (endIndex < 0 || endIndex !== events.length - 1)
      reportRun("runs not ended exactly once", `run.ended has index ${endIndex} among ${events.length} events`);
    const webhooks = [...(cluster.webhooksByRun.get(run.id) ?? [])];
    if (webhooks.length !== 1 || !webhooks[0]?.startsWith(`run.${run.status} `))
      reportRun("ended runs without exactly one webhook", `${run.status}, with the webhooks [${webhooks}]`);
    reportRun("approved writes to another URL", findUnapprovedUrl(cluster, serverLog, events));
    reportRun("runs that did not follow their config", findConfigViolation(cluster, serverLog, run));
    const requestedCalls = cluster.model.callsByAnswer.get(run.output);
    const deniedTexts = approver.deniedTextsByRun.get(run.id);
    reportRun(
      "runs whose status contradicts what the servers saw",
      findContradiction(run, { serverLog, requestedCalls, deniedTexts }),
    );
    return events.filter(({ type }) => type === "model.started").length;
  }

  async function auditJob([jobIndex, jobRuns]: [number, Run[]]): Promise<void> {
    const journalledCount = sum(await Promise.all(jobRuns.map((run) => auditRun(jobIndex, run))));
    const requestCount = cluster.model.requestsByJob.get(jobIndex) ?? 0;
    const detail = `${requestCount} requests, ${journalledCount} journalled`;
    reportViolation("model calls not in a journal", jobIndex, detail, requestCount - journalledCount);

    const unacceptedIds = jobRuns.map(({ id }) => id).filter((id) => !callers.acceptedRunIds.has(id));
    const extraCount = unacceptedIds.length - Number(callers.abandonedJobIndexes.has(jobIndex));
    reportViolation("runs created twice", jobIndex, `no caller knows of [${unacceptedIds}]`, extraCount);
  }

  auditWrites();
  const jobs = [...runsByJob];
  for (let start = 0; start < jobs.length; start += JOURNAL_BATCH_SIZE) {
    await Promise.all(jobs.slice(start, start + JOURNAL_BATCH_SIZE).map(auditJob));
  }
  const endedRunIds = new Set(runs.filter(({ status }) => hasEnded(status)).map(({ id }) => id));
  violations.add("lost", callers.acceptedRunIds.difference(endedRunIds).size);
  violations.add("ledger difference", await getLedgerDifference(client, runs));
  const { config_mismatch } = await client.call("getStatus");
  violations.add("workers with another config than the API at the end", config_mismatch?.workers ?? 0);
  situations.add("config changes", cluster.gatedServers.length - 1);

  const outcomes: Record<string, number> = {};
  for (const { status, error } of runs) outcomes[error?.code ?? status] = (outcomes[error?.code ?? status] ?? 0) + 1;
  return {
    outcomes,
    writes: { received: serverLog.receivedWriteCount, unknown: listReportedWrites("unknown").length },
    violations: violations.counts,
    findings,
  };
}
