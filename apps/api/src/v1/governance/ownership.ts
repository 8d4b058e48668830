import { isDeepStrictEqual } from "node:util";
import { ProblemError } from "@errand/runs";
import type { AccountStore, SavedAgent, SavedConnection } from "@errand/store";
import { getAgentRole, type Principal } from "./access.ts";

/** The value of each setting that permits the least. A setting that is missing here can only permit more. */
const STRICTEST_VALUES = new Map<string, unknown>([
  ["enabled", false],
  ["kind", "write"],
  ["approval", "ask"],
  ["shared", false],
  ["repeatable", false],
]);

const isStrictest = ([setting, value]: [string, unknown]) =>
  value !== undefined && STRICTEST_VALUES.get(setting) === value;

/** Whether `change` sets only strictest values, and restores (with null) only settings that have another value. */
function isTightening(settings: object, change: object): boolean {
  return Object.entries(change).every(([setting, value]) =>
    value === null
      ? !isStrictest([setting, Reflect.get(settings, setting)])
      : value === undefined || isStrictest([setting, value]),
  );
}

/**
 * The owner may make any `change` to `settings`, and a `full` member may tighten them. Not even an admin may loosen
 * them, because they control what is done with the owner's account.
 */
export function requirePolicyAccess(
  caller: Principal,
  agent: SavedAgent,
  connection: SavedConnection,
  { settings, change }: { settings: object; change: object },
): void {
  if (connection.owner === caller.id || Object.values(change).every((value) => value === undefined)) return;
  if (getAgentRole(agent, caller) === "full" && isTightening(settings, change)) return;
  throw new ProblemError(
    "forbidden",
    `Only the member who authenticated ${connection.name} may loosen its tool and approval settings, and only that ` +
      "member or a full member may tighten them. Authenticate it yourself to become its owner.",
  );
}

/** Removes every setting that may permit more than the default. */
export function resetPolicy(connection: SavedConnection): void {
  for (const setting of ["approval", "shared"] as const) {
    if (!isStrictest([setting, connection[setting]])) delete connection[setting];
  }
  connection.tools = connection.tools.flatMap(([name, settings]): SavedConnection["tools"] => {
    const strictEntries = Object.entries(settings).filter(isStrictest);
    return strictEntries.length > 0 ? [[name, Object.fromEntries(strictEntries)]] : [];
  });
}

const ownsPolicy = (connection: SavedConnection, member: string) =>
  (connection.owner ?? connection.policy_owner) === member;

/** Call before `member` replaces the credentials or `owner`, so that it inherits no permission that another gave. */
export function transferPolicy(connection: SavedConnection, member: string): void {
  if (!ownsPolicy(connection, member)) resetPolicy(connection);
  connection.policy_owner = member;
}

/**
 * A grant is stored before the commit that names its owner. Call this first, so that no run uses the grant of `member`
 * under another owner's permissions, even if that commit never happens.
 */
export async function resetPolicyBeforeGrant(
  accounts: AccountStore,
  member: Principal,
  target: { agent: string; connectionId: string },
): Promise<void> {
  await accounts.savedAgents.change(member, target.agent, (agent) => {
    const connection = agent.connections.find(({ id }) => id === target.connectionId);
    if (!connection || ownsPolicy(connection, member.id)) return undefined;
    const previousConnection = structuredClone(connection);
    resetPolicy(connection);
    if (isDeepStrictEqual(connection, previousConnection)) return undefined;
    return { action: "connection.changed", target: connection.name, detail: { policy: "reset" } };
  });
}
