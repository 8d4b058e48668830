import { randomUUID } from "node:crypto";
import type { McpTestTool } from "../../packages/testkit/src/index.ts";

export type ToolArguments = {
  /** Identifies the run, whose id the model does not know. */
  conversation: number;
  /** Identifies a write within its job, across the job's retries, and a read within its conversation. */
  text: string;
  delay_ms: number;
  /** The database to select, or the one that a write expects to be selected. */
  database?: string;
  /** How many session resets the model had handled when it planned the call. */
  plan?: number;
  /** The server rejects a write the first time that it receives its `text`. */
  reject_once?: boolean;
  /** The server commits a write, and then reports an upstream timeout. */
  time_out?: boolean;
};

/** A call that a server executed. A write has committed unless its `result` is `rejected`. */
export interface Execution {
  tool: string;
  arguments: ToolArguments;
  result: "ok" | "rejected" | "timeout";
  selectedDatabase: string | undefined;
  atMs: number;
}

export const isWriteTool = (tool: string): boolean => tool === "append" || tool === "archive";

const createErrorResult = (text: string) => ({ isError: true, content: [{ type: "text", text }] });

const TIMEOUT_REPORTERS = [
  () => createErrorResult("MCP error -32001: Request timed out"),
  () => createErrorResult("Error: socket hang up"),
  () => JSON.stringify({ error: "504 Gateway Timeout" }),
  () => Promise.reject(new Error("Upstream request timed out after 30000 ms")),
];

/** The tools of every server. A session's `notes` are the databases that it has selected. */
export function createTools(recordExecution: (execution: Execution) => void): McpTestTool[] {
  const rejectedTexts = new Set<string>();
  let timeoutCount = 0;

  function defineTool(name: string, execute: (args: ToolArguments, notes: string[]) => [Execution["result"], unknown]) {
    const tool: McpTestTool = {
      name,
      inputSchema: { type: "object", properties: { text: { type: "string" } }, additionalProperties: true },
      annotations: { readOnlyHint: !isWriteTool(name) },
      run(rawArguments, { notes }) {
        const args = rawArguments as ToolArguments;
        const [result, response] = execute(args, notes);
        recordExecution({ tool: name, arguments: args, result, selectedDatabase: notes.at(-1), atMs: Date.now() });
        return response;
      },
    };
    return tool;
  }

  function executeWrite({ text, reject_once, time_out }: ToolArguments): [Execution["result"], unknown] {
    if (reject_once && !rejectedTexts.has(text)) {
      rejectedTexts.add(text);
      return ["rejected", createErrorResult("The table is locked. Nothing was stored.")];
    }
    if (time_out) return ["timeout", TIMEOUT_REPORTERS[timeoutCount++ % TIMEOUT_REPORTERS.length]?.()];
    // A new id makes the results of identical writes differ.
    return ["ok", `Stored row ${randomUUID()}`];
  }

  return [
    defineTool("echo", ({ text }) => ["ok", text]),
    defineTool("select_database", ({ database = "" }, notes) => {
      notes.push(database);
      return ["ok", `Selected ${database}`];
    }),
    defineTool("append", executeWrite),
    defineTool("archive", executeWrite),
  ];
}
