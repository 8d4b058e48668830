import type { Client } from "@errand/client";
import type { Approval } from "@errand/protocol";
import { createServiceClient } from "../runtime/service-client.ts";
import { applyStyle, formatSingleLine, print, printJson, printToStderr } from "../terminal/print.ts";
import { canPrompt, type Decision, promptForApproval } from "../terminal/prompt-approval.ts";
import { describeSessionReset, printApproval } from "../terminal/run-view.ts";
import { UserError } from "../terminal/user-error.ts";

interface ApproveOptions {
  deny?: boolean;
  reason?: string;
  sessionReset?: boolean;
  json?: boolean;
}

export async function runApproveCommand(
  runId: string | undefined,
  approvalId: string | undefined,
  options: ApproveOptions,
) {
  const client = createServiceClient();
  if (runId === undefined) {
    if (options.deny) throw new UserError("--deny requires a run id.");
    return listPendingApprovals(client, options);
  }

  const { approvals, status } = await client.get(runId);
  const selectedApprovals = approvals.filter(({ id }) => approvalId === undefined || id === approvalId);
  if (approvals.length === 0) throw new UserError(`${runId} has no pending approval; it is ${status}.`);
  const pendingIds = approvals.map(({ id }) => id).join(", ");
  if (selectedApprovals.length === 0)
    throw new UserError(`${runId} has no pending approval ${approvalId}. Pending: ${pendingIds}`);
  // Without `approvalId`, a script could approve a later call than the one that was reviewed.
  const mustPrompt = approvalId === undefined && !options.deny;
  if (mustPrompt && !canPrompt())
    throw new UserError(`An approval id is required without a terminal. Pending: ${pendingIds}`);

  for (const approval of selectedApprovals) {
    const { session_reset } = approval;
    // The session may have ended since the call was reviewed.
    if (session_reset && !mustPrompt && !options.deny && !options.sessionReset)
      throw new UserError(`${describeSessionReset(approval)} Add --session-reset to approve it anyway.`);
    const flagDecision: Decision = {
      decision: options.deny ? "deny" : "approve",
      reason: options.reason,
      session_reset,
    };
    const body = mustPrompt ? await promptForApproval(approval) : flagDecision;
    if (!body) continue;
    body.reason ??= options.reason;
    const run = await client.call("decideApproval", { params: { id: runId, approval_id: approval.id }, body });
    if (options.json) printJson(run);
    else
      print(
        body.decision === "approve" ? "Approved " : "Denied ",
        formatSingleLine(`${approval.server}.${approval.tool}`),
      );
  }
}

async function listPendingApprovals(client: Client, { json }: ApproveOptions): Promise<void> {
  const pending: (Approval & { run: string; prompt: string })[] = [];
  for await (const { id, approvals, request } of client.runs({ status: "waiting", limit: 100 })) {
    pending.push(...approvals.map((approval) => ({ ...approval, run: id, prompt: request.prompt })));
  }
  if (json) return printJson(pending);
  if (pending.length === 0) return printToStderr("No pending approvals.");
  for (const approval of pending) {
    print(applyStyle("dim", formatSingleLine(approval.prompt, 100)));
    printApproval(approval, print);
    print(
      applyStyle(
        "cyan",
        `errand approve ${approval.run} ${approval.id}${approval.session_reset ? " --session-reset" : ""}`,
      ),
      "\n",
    );
  }
}
