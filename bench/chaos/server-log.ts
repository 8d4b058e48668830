import type { Cluster } from "./cluster.ts";
import { type Execution, isWriteTool } from "./tools.ts";

/** What the servers saw of one call of one run, and of that run's repeats of it. */
export interface CallRecord {
  /** Arrivals that the server did not reject. An injected fault may have kept one from executing. */
  arrivalCount: number;
  executions: Execution[];
  /** The config version whose URL of `gated` the call reached. */
  urlVersion?: number;
}

type Arguments = Record<string, unknown>;

export const getCallKey = ({ conversation, text, plan }: Arguments): string => `${conversation} ${text} ${plan}`;
export const hasCommitted = ({ executions }: CallRecord) => executions.some(({ result }) => result !== "rejected");

export type ServerLog = ReturnType<typeof readServerLog>;

/** Indexes what the MCP servers received and executed. Nothing in it comes from Errand's records. */
export function readServerLog(cluster: Cluster) {
  const records = new Map<string, CallRecord>();
  const getRecord = (args: Arguments) =>
    records.getOrInsertComputed(getCallKey(args), () => ({ arrivalCount: 0, executions: [] }));

  const receivedCalls = cluster.listReceivedCalls();
  const executions = cluster.listExecutions();
  for (const call of receivedCalls) getRecord(call.arguments).arrivalCount += 1;
  for (const execution of executions) {
    const record = getRecord(execution.arguments);
    record.executions.push(execution);
    if (execution.result === "rejected") record.arrivalCount -= 1;
  }
  for (const [version, { calls }] of cluster.gatedServers.entries()) {
    for (const call of calls) getRecord(call.arguments).urlVersion = version;
  }

  const receivedWrites = receivedCalls.filter(({ tool }) => isWriteTool(tool)).map((call) => call.arguments);
  const uniqueWrites = new Map(receivedWrites.map((args) => [getCallKey(args), args]));
  return {
    getRecord,
    executions,
    receivedWriteCount: receivedWrites.length,
    /** The arguments of each write that arrived without being rejected, once for each run that sent it. */
    writes: [...uniqueWrites.values()].filter((args) => getRecord(args).arrivalCount > 0),
  };
}
