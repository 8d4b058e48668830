import { openSync } from "node:fs";
import { createInterface } from "node:readline";
import { ReadStream } from "node:tty";
import type { Approval } from "@errand/protocol";
import { applyStyle, printToStderr, writeSegments } from "./print.ts";
import { printApproval } from "./run-view.ts";

export interface Decision {
  decision: "approve" | "deny";
  reason?: string;
  /** The value that the approver saw. */
  session_reset: boolean;
}

export const canPrompt = (): boolean => process.stderr.isTTY === true;

/** Only `y` or `yes` approves. Returns undefined if `signal` aborts first, as when another client decides. */
export async function promptForApproval(approval: Approval, signal?: AbortSignal): Promise<Decision | undefined> {
  printToStderr();
  printApproval(approval, printToStderr);
  writeSegments(process.stderr, [
    applyStyle("yellow", approval.session_reset ? "Send this call in a new session? " : "Send this call? "),
    "[y/N, or a reason to deny] ",
  ]);
  const inputLine = await readLine(signal);
  if (inputLine === undefined) printToStderr();
  if (signal?.aborted) return undefined;
  const { session_reset } = approval;
  if (/^y(es)?$/i.test(inputLine ?? "")) return { decision: "approve", session_reset };
  return { decision: "deny", reason: /^(no?)?$/i.test(inputLine ?? "") ? undefined : inputLine, session_reset };
}

/** Reads from /dev/tty, because stdin may have supplied the run's prompt. */
async function readLine(signal?: AbortSignal): Promise<string | undefined> {
  const input = new ReadStream(openSync("/dev/tty", "r"));
  try {
    for await (const line of createInterface({ input, signal })) return line.trim();
    return undefined;
  } finally {
    input.destroy();
  }
}
