import type { JournalEntry, Run } from "../../packages/protocol/src/index.ts";
import { GATEWAY_MODEL } from "../../packages/testkit/src/index.ts";
import { getAcceptedVersion, listWorkerVersions } from "./audit-config.ts";
import type { Cluster } from "./cluster.ts";
import { getFallbackModel, isArchiveEnabled } from "./config.ts";
import { getJob, parseJobIndex } from "./job.ts";
import type { RequestedCall } from "./model.ts";
import { getCallKey, hasCommitted, type ServerLog } from "./server-log.ts";
import { situations } from "./situations.ts";
import { isWriteTool } from "./tools.ts";

function countModelSituations(serverLog: ServerLog, requestedCalls: RequestedCall[]): void {
  const writes = requestedCalls.filter(({ tool }) => isWriteTool(tool)).map((call) => call.arguments);
  const keys = writes.map(getCallKey);
  const hasTimedOut = (write: RequestedCall["arguments"]) =>
    serverLog.getRecord(write).executions.some(({ result }) => result === "timeout");
  for (const [index, write] of writes.entries()) {
    if (keys.indexOf(getCallKey(write)) === index) continue;
    if (hasTimedOut(write)) situations.add("repeats that the model requested after a timeout");
    else if (keys[index - 1] === keys[index]) situations.add("repeats that the model requested consecutively");
    else situations.add("repeats that the model requested after other writes");
  }
  const committedTexts = writes.filter((write) => hasCommitted(serverLog.getRecord(write))).map(({ text }) => text);
  situations.add(
    "answers that claimed a write that never committed",
    writes.some(({ text }) => !committedTexts.includes(text)),
  );
  situations.add("answers that claimed a write that reported a timeout", writes.some(hasTimedOut));
}

function countSessionSituations(serverLog: ServerLog, run: Run, events: JournalEntry[]): void {
  for (const { server, kind, arguments: args } of run.tool_calls) {
    if (kind !== "write" || !hasCommitted(serverLog.getRecord(args))) continue;
    situations.add("approved writes in a stateful HTTP session", server === "gated_session");
    situations.add("approved writes in a stdio session", server === "gated_child");
  }
  const askedCalls = new Set<string>();
  for (const event of events) {
    if (event.type === "session.reset") situations.add("session resets");
    if (event.type === "tool.withheld" && event.status === "error")
      situations.add("writes withheld after a session reset", event.result.includes("session"));
    if (event.type === "approval.decided")
      situations.add("approvals denied for a session reset", event.reason === "session reset");
    if (event.type !== "approval.asked") continue;
    if (askedCalls.has(event.call)) {
      situations.add("approvals asked again after a session reset", event.session_reset === true);
      situations.add("approvals asked again after a URL moved", event.server === "gated");
    }
    askedCalls.add(event.call);
  }
}

function countConfigSituations(cluster: Cluster, run: Run, hasAnswered: boolean): void {
  const version = getAcceptedVersion(cluster, run);
  const initialVersions = listWorkerVersions(cluster, Date.parse(run.created_at));
  const finalVersion = Math.max(...listWorkerVersions(cluster, Date.parse(run.finished_at ?? run.created_at)));
  const { script } = getJob(parseJobIndex(run.request.prompt));
  situations.add(
    "runs accepted while the processes had different configs",
    new Set([version, ...initialVersions]).size > 1,
  );
  situations.add("runs that were open across a config change", finalVersion > version);
  situations.add(
    "runs accepted with a tool disabled that a worker still had enabled",
    script === "archiveIfOffered" && !isArchiveEnabled(version) && Math.min(...initialVersions) < version,
  );
  if (!hasAnswered || run.model === GATEWAY_MODEL) return;
  situations.add("runs that answered on a fallback");
  situations.add(
    "runs that answered on a fallback that the config no longer had",
    run.model !== getFallbackModel(finalVersion),
  );
}

export function countRunSituations(cluster: Cluster, serverLog: ServerLog, run: Run, events: JournalEntry[]): void {
  const requestedCalls = cluster.model.callsByAnswer.get(run.output);
  if (requestedCalls) countModelSituations(serverLog, requestedCalls);
  countSessionSituations(serverLog, run, events);
  countConfigSituations(cluster, run, requestedCalls !== undefined);
}
