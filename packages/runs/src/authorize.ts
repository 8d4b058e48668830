import { hasRole, type Run } from "@errand/protocol";
import type { Caller } from "@errand/store";
import type { RunContext } from "./context.ts";

/** Whether `caller` has the role `edit` or `full` in the agent, which gives access to every key's runs and usage. */
export async function canManageAgent({ accounts }: RunContext, caller: Caller, agentId: string): Promise<boolean> {
  const role = await accounts.getRole(caller, agentId);
  return role !== null && hasRole(role, "edit");
}

/** Whether `caller` has any role in the agent, which is required to submit its runs and decide their approvals. */
export const canUseAgent = async ({ accounts }: RunContext, caller: Caller, agentId: string): Promise<boolean> =>
  (await accounts.getRole(caller, agentId)) !== null;

export const canViewRun = async (context: RunContext, caller: Caller, run: Run): Promise<boolean> =>
  run.key === caller.id || canManageAgent(context, caller, run.agent);
