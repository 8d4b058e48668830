import { type Client, ErrandError } from "@errand/client";
import type { PublicEvent, Run } from "@errand/protocol";
import { applyStyle, formatSingleLine, printToStderr } from "./print.ts";
import { promptForApproval } from "./prompt-approval.ts";

interface FollowOptions {
  onEvent?(event: PublicEvent): void;
  /** Whether to prompt on the terminal for pending approvals. */
  promptForApprovals: boolean;
  cancelOn: Promise<void>;
}

/** Follows a run until it ends. If the gateway is paused, cancels the run and prints the reason. */
export async function followRun(
  client: Client,
  id: string,
  { onEvent, promptForApprovals, cancelOn }: FollowOptions,
): Promise<Run> {
  const followController = new AbortController();
  const { signal } = followController;
  let promptController = new AbortController();

  /** Runs `task` without blocking the event stream. A 409 means that another client acted first, and is ignored. */
  const runInBackground = (task: Promise<unknown>) =>
    void task.catch((error) => (error instanceof ErrandError && error.status === 409) || followController.abort(error));

  async function cancelRun(reason: string): Promise<void> {
    if (signal.aborted) return;
    promptController.abort();
    printToStderr(applyStyle("red", `Cancelling ${id}: `), formatSingleLine(reason));
    await client.cancel(id);
  }

  async function decidePendingApprovals(promptSignal: AbortSignal): Promise<void> {
    for (const approval of (await client.get(id)).approvals) {
      const body = promptSignal.aborted ? undefined : await promptForApproval(approval, promptSignal);
      if (body) await client.call("decideApproval", { params: { id, approval_id: approval.id }, body });
    }
  }

  async function readEvents(): Promise<void> {
    for await (const event of client.events(id, { signal })) {
      // The run has progressed, so any open prompt was decided by another client.
      if (event.type !== "approval.decided") promptController.abort();
      onEvent?.(event);
      if (promptForApprovals && event.type === "run.parked" && event.reason === "approval") {
        promptController = new AbortController();
        runInBackground(decidePendingApprovals(promptController.signal));
      }
    }
  }

  runInBackground(cancelOn.then(() => cancelRun("stop requested")));
  try {
    const endedRun = client.wait(id, {
      until: "ended",
      signal,
      onPause: (reason) => runInBackground(cancelRun(reason)),
    });
    return (await Promise.all([endedRun, readEvents()]))[0];
  } finally {
    followController.abort();
    promptController.abort();
  }
}
