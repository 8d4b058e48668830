import { getTimestamp, MAX_MEMBERS, type Member, ROUTES } from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import { type AccountStore, type AgentEdit, type Caller, DomainError, isAdmin, type SavedAgent } from "@errand/store";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import { findAgent, findEditableAgent, updateSavedAgent } from "./access.ts";
import { cancelOpenRuns } from "./cancel-open-runs.ts";
import { resetPolicy } from "./ownership.ts";

const AGENT_PAGE_SIZE = 100;

export function createMemberEndpoints({ store, accounts }: ApiContext): Endpoint[] {
  return [
    defineEndpoint(ROUTES.listMembers, async ({ caller, params }) => {
      const { origin, agent, role } = await findAgent(accounts, caller, params.id, "interact");
      if (origin === "api") {
        const namedMembers = agent.members.map(async (member) => ({
          ...member,
          name: (await accounts.keys.read(member.key))?.name ?? "",
        }));
        return { data: (await Promise.all(namedMembers)).reverse(), next_cursor: null };
      }
      // Keys that share a config agent may belong to different tenants, so only an admin lists them all.
      const keys = role === "full" ? await accounts.keys.listAll() : [await accounts.keys.read(caller.id)];
      const data = keys.flatMap((key): Member[] =>
        key?.agents.includes(agent.id) && !key.revoked_at
          ? [{ key: key.id, name: key.name, role: "interact", added_at: key.created_at }]
          : [],
      );
      return { data, next_cursor: null };
    }),

    defineEndpoint(ROUTES.setMember, async ({ caller, params: { id, key }, body: { role } }) => {
      await findEditableAgent(accounts, caller, id, "full");
      const issuedKey = await accounts.keys.read(key);
      if (!issuedKey || issuedKey.revoked_at)
        throw new ProblemError("not_found", `The key ${key} is unknown or revoked.`);
      let added_at = getTimestamp();
      await updateSavedAgent(accounts, { caller, id, requiredRole: "full" }, (agent) => {
        const member = agent.members.find((member) => member.key === key);
        if (role !== "full") requireRemainingFullMember(agent, key);
        if (member) {
          member.role = role;
          added_at = member.added_at;
        } else if (agent.members.push({ key, role, added_at }) > MAX_MEMBERS) {
          throw new ProblemError("conflict", `An agent has at most ${MAX_MEMBERS} members.`);
        }
        return { action: "member.set", target: key, detail: { role } };
      });
      return { key, name: issuedKey.name, role, added_at };
    }),

    defineEndpoint(ROUTES.removeMember, async ({ caller, params: { id, key }, query }) => {
      await updateSavedAgent(accounts, { caller, id, requiredRole: "full" }, (agent) => {
        if (!agent.members.some((member) => member.key === key))
          throw new ProblemError("not_found", `The key ${key} is not a member of the agent ${id}.`);
        requireRemainingFullMember(agent, key);
        return removeMember(agent, key);
      });
      const removedKey = await accounts.keys.read(key);
      // An admin keeps its access without a membership.
      if (!query.keep_runs && !(removedKey && isAdmin(removedKey))) await cancelOpenRuns(store, { key, agent: id });
    }),
  ];
}

function requireRemainingFullMember({ members }: SavedAgent, departingKey: string): void {
  const [firstFullMember, secondFullMember] = members.filter(({ role }) => role === "full");
  if (firstFullMember?.key !== departingKey || secondFullMember) return;
  throw new ProblemError(
    "last_full_member",
    `The key ${departingKey} is the agent's last full member. Give another member the role full first.`,
  );
}

/** Also deletes the credentials that `key` supplied, so that no run uses a removed member's account. */
function removeMember(agent: SavedAgent, key: string): AgentEdit {
  agent.members = agent.members.filter((member) => member.key !== key);
  const ownedConnections = agent.connections.filter(({ owner }) => owner === key);
  for (const connection of ownedConnections) {
    resetPolicy(connection);
    connection.owner = null;
    connection.credentials = undefined;
    connection.revision += 1;
  }
  const detail = { signed_out: ownedConnections.map(({ name }) => name) };
  return { action: "member.removed", target: key, detail, signOut: ownedConnections.map(({ id }) => id) };
}

const isMember = ({ members }: SavedAgent, key: string) => members.some((member) => member.key === key);
const isOwner = ({ connections }: SavedAgent, key: string) => connections.some(({ owner }) => owner === key);

export const removeKeyFromAllAgents = (accounts: AccountStore, caller: Caller, key: string): Promise<void> =>
  removeKeyFromMatchingAgents(accounts, caller, key, (agent) => isMember(agent, key) || isOwner(agent, key));

/** For a key that lost the scope `admin`: deletes its credentials in the agents of which it is not a member. */
export const disconnectNonMemberKey = (accounts: AccountStore, caller: Caller, key: string): Promise<void> =>
  removeKeyFromMatchingAgents(accounts, caller, key, (agent) => !isMember(agent, key) && isOwner(agent, key));

/** Scans every agent, because a key with the scope `admin` can own connections without being a member. */
async function removeKeyFromMatchingAgents(
  accounts: AccountStore,
  caller: Caller,
  key: string,
  matchesAgent: (agent: SavedAgent) => boolean,
) {
  let cursor: string | undefined;
  do {
    const page = await accounts.savedAgents.list({ limit: AGENT_PAGE_SIZE, cursor });
    for (const { id } of page.data.filter(matchesAgent)) {
      await accounts.savedAgents
        .change(caller, id, (agent) => (matchesAgent(agent) ? removeMember(agent, key) : undefined))
        .catch((error) => {
          if (!(error instanceof DomainError && error.code === "not_found")) throw error;
        });
    }
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
}
