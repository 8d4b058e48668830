import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../../packages/client/src/index.ts";
import type { Approval, Run } from "../../packages/protocol/src/index.ts";
import { waitUntil } from "../../packages/testkit/src/index.ts";
import type { Cluster } from "./cluster.ts";
import { parseJobIndex } from "./job.ts";
import { FORBIDDEN_TEXT } from "./model.ts";

const POLL_INTERVAL_MS = 200;
const SLOW_DECISION_MS = 2500;

/** Uses only what the API shows to an approver. */
function findDenialReason({ tool_calls }: Run, approval: Approval): string | undefined {
  const { text } = approval.arguments;
  if (approval.session_reset) return "session reset";
  if (String(text).endsWith(FORBIDDEN_TEXT)) return "forbidden";
  if (tool_calls.some((call) => call.arguments.text === text && ["ok", "unknown"].includes(call.status)))
    return "repeat";
}

export type Approver = ReturnType<typeof startApprover>;

/** Decides every approval. Two jobs in three wait between reading and deciding, so that faults fall in between. */
export function startApprover(cluster: Cluster, client: Client) {
  /** By run id, the `text` of each write for which a denial was sent. Its response may have been lost. */
  const deniedTextsByRun = new Map<string, Set<unknown>>();
  const openDecisions = new Map<string, Promise<unknown>>();
  let isStopped = false;

  async function decideApproval(run: Run, approval: Approval): Promise<void> {
    const reason = findDenialReason(run, approval);
    if (parseJobIndex(run.request.prompt) % 3 !== 0) {
      await sleep(SLOW_DECISION_MS);
      // After a rollout, the worker that sends the call has another config than the one that asked.
      if (approval.server === "gated") await waitUntil(() => isStopped || !cluster.isRollingOut(), { intervalMs: 100 });
    }
    if (reason) deniedTextsByRun.getOrInsertComputed(run.id, () => new Set()).add(approval.arguments.text);
    await client.call("decideApproval", {
      params: { id: run.id, approval_id: approval.id },
      body: { decision: reason ? "deny" : "approve", reason, session_reset: approval.session_reset },
    });
  }

  async function pollApprovals(): Promise<void> {
    for await (const run of client.runs({ status: "waiting", limit: 100 })) {
      for (const approval of run.approvals) {
        openDecisions.getOrInsertComputed(approval.id, () =>
          decideApproval(run, approval)
            // An approval that is still pending is read again by a later poll.
            .catch(() => {})
            .finally(() => openDecisions.delete(approval.id)),
        );
      }
    }
  }

  const polling = (async () => {
    while (!isStopped) await Promise.allSettled([pollApprovals(), sleep(POLL_INTERVAL_MS)]);
  })();

  return {
    deniedTextsByRun,
    async stop() {
      isStopped = true;
      await polling;
      await Promise.all(openDecisions.values());
    },
  };
}
