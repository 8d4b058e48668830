import type { JournalEntry, Run } from "../../packages/protocol/src/index.ts";
import { GATEWAY_MODEL } from "../../packages/testkit/src/index.ts";
import { type Cluster, PROCESS_NAMES } from "./cluster.ts";
import { getFallbackModel, isArchiveEnabled } from "./config.ts";
import { getJob, parseJobIndex } from "./job.ts";
import { parseReplyVersion } from "./model.ts";
import type { ServerLog } from "./server-log.ts";

export const getAcceptedVersion = (cluster: Cluster, run: Run): number =>
  cluster.getConfigVersion("api", Date.parse(run.created_at));

export const listWorkerVersions = (cluster: Cluster, atMs: number): number[] =>
  PROCESS_NAMES.filter((name) => name !== "api").map((name) => cluster.getConfigVersion(name, atMs));

/**
 * An approval covers the URL in the config of the worker that asked for it. The gateway knows that worker's version if
 * it called the model in the same turn. Otherwise it is the version of either worker at that time.
 */
export function findUnapprovedUrl(cluster: Cluster, serverLog: ServerLog, events: JournalEntry[]): string | undefined {
  const approvedVersionsByCall = new Map<string, number[]>();
  let turnVersion = Number.NaN;
  for (const event of events) {
    if (event.type === "turn.started") turnVersion = Number.NaN;
    if (event.type === "model.replied") turnVersion = parseReplyVersion(event.message.content);
    if (event.type === "approval.asked") {
      const versions = Number.isNaN(turnVersion) ? listWorkerVersions(cluster, Date.parse(event.at)) : [turnVersion];
      approvedVersionsByCall.set(event.call, versions);
    }
    if (event.type !== "tool.started" || event.kind !== "write") continue;
    const { urlVersion } = serverLog.getRecord(event.arguments);
    const approvedVersions = approvedVersionsByCall.get(event.call) ?? [];
    if (urlVersion !== undefined && !approvedVersions.includes(urlVersion)) {
      return `${event.arguments.text} reached the URL of config ${urlVersion}, and was approved for [${approvedVersions}]`;
    }
  }
}

/** Checks that `run` followed the config that it was accepted under, or a later one. */
export function findConfigViolation(cluster: Cluster, serverLog: ServerLog, run: Run): string | undefined {
  const version = getAcceptedVersion(cluster, run);
  for (const call of run.tool_calls.filter(({ tool }) => tool === "archive" && !isArchiveEnabled(version))) {
    const isDisabled = serverLog
      .getRecord(call.arguments)
      .executions.some(({ atMs }) => Math.max(...listWorkerVersions(cluster, atMs)) <= version);
    if (isDisabled) return `archive was executed, and is disabled in config ${version}`;
  }
  if (![GATEWAY_MODEL, getFallbackModel(version)].includes(run.model)) {
    return `the model is ${run.model}, and the fallback of config ${version} is ${getFallbackModel(version)}`;
  }
  if (getJob(parseJobIndex(run.request.prompt)).script === "writeOnFallback" && run.error?.code === "model_error") {
    return `the run failed although its fallback works: ${run.error.message}`;
  }
}
