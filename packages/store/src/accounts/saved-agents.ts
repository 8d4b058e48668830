import { getTimestamp, type Role, truncateEnd } from "@errand/protocol";
import { mapRedisErrors } from "../redis/errors.ts";
import { type Actor, type AuditEvent, createAuditWrite } from "./audit.ts";
import { changeRecord, type Write } from "./commit.ts";
import { type Database, getAccountKeys } from "./database.ts";
import { DomainError } from "./domain-error.ts";
import { getGrantKeys } from "./grants/grants.ts";
import { type Page, type PageRequest, readPage, toIndexEntry } from "./record-index.ts";
import type { SavedAgent } from "./saved-agent.ts";

/** The audit event and side effects of an edit. */
export interface AgentEdit extends AuditEvent {
  /** The ids of remaining connections whose OAuth grant and pending sign-ins are deleted. */
  signOut?: string[];
}

export interface SavedAgents {
  create(actor: Actor, agent: SavedAgent): Promise<void>;
  read(id: string): Promise<SavedAgent | undefined>;
  /** With `member`, lists only the agents in which that key is a member. */
  list(page: PageRequest, member?: string): Promise<Page<SavedAgent>>;
  readRoles(keyId: string): Promise<Map<string, Role>>;
  /**
   * `edit` validates and mutates the agent, or throws. It is called again after a version conflict. If it returns the
   * action `agent.deleted`, the agent is deleted; if it returns undefined, nothing is written.
   */
  change(actor: Actor, id: string, edit: (agent: SavedAgent) => AgentEdit | undefined): Promise<SavedAgent>;
}

export const createAgentNotFoundError = (id: string): DomainError =>
  new DomainError("not_found", `This key has no agent ${JSON.stringify(truncateEnd(id, 100))}.`);

export function openSavedAgents(db: Database): SavedAgents {
  const redisKeys = getAccountKeys(db.prefix);
  const createGrantDeletes = (connectionId: string) =>
    getGrantKeys(db.prefix, connectionId).map((key): Write => ["DEL", key]);

  /** The writes that update the indexes and delete the data of removed connections. */
  function createDependentWrites(agent: SavedAgent, before: AgentRelations, after: AgentRelations): Write[] {
    const writes: Write[] = [];
    const entry = toIndexEntry(agent);
    const roles = new Map(before.members.map(({ key, role }) => [key, role]));
    for (const { key, role } of after.members) {
      if (roles.get(key) !== role) {
        writes.push(["HSET", redisKeys.roles(key), agent.id, role], ["ZADD", redisKeys.memberIndex(key), 0, entry]);
        writes.push(["PUBLISH", redisKeys.access(key), ""]);
      }
      roles.delete(key);
    }
    for (const key of roles.keys()) {
      writes.push(["HDEL", redisKeys.roles(key), agent.id], ["ZREM", redisKeys.memberIndex(key), entry]);
      writes.push(["PUBLISH", redisKeys.access(key), ""]);
    }
    const remainingIds = new Set(after.connections.map(({ id }) => id));
    for (const { id } of before.connections) {
      if (!remainingIds.has(id))
        writes.push(...createGrantDeletes(id), ["DEL", redisKeys.status(id)], ["DEL", redisKeys.tools(id)]);
    }
    return writes;
  }

  return {
    create: (actor, agent) =>
      changeRecord(db, redisKeys.agent(agent.id), ({ version }) => {
        // A deleted agent's version remains as a tombstone: a new agent with its id could read its runs.
        if (version)
          throw new DomainError(
            "conflict",
            `The agent id ${agent.id} is in use or belonged to a deleted agent. Choose another.`,
          );
        const { name, model, limits, members } = agent;
        const detail = { name, model, limits, members: members.map(({ key, role }) => ({ key, role })) };
        const writes: Write[] = [
          ["HSET", redisKeys.agent(agent.id), "doc", JSON.stringify(agent)],
          ["ZADD", redisKeys.agentIndex, 0, toIndexEntry(agent)],
          ...createDependentWrites(agent, NO_RELATIONS, agent),
          createAuditWrite(db, actor, { action: "agent.created", agent: agent.id, target: agent.id, detail }),
        ];
        return { writes, result: undefined };
      }),

    async read(id) {
      const doc = await mapRedisErrors(db.redis.hget(redisKeys.agent(id), "doc"));
      return doc ? JSON.parse(doc) : undefined;
    },

    list: (page, member) =>
      readPage(
        db,
        { index: member ? redisKeys.memberIndex(member) : redisKeys.agentIndex, getRecordKey: redisKeys.agent },
        page,
      ),

    async readRoles(keyId) {
      return new Map(
        Object.entries(await mapRedisErrors(db.redis.hgetall(redisKeys.roles(keyId)))) as [string, Role][],
      );
    },

    change: (actor, id, edit) =>
      changeRecord(db, redisKeys.agent(id), ({ doc }) => {
        if (!doc) throw createAgentNotFoundError(id);
        const agent: SavedAgent = JSON.parse(doc);
        const edited = edit(agent);
        if (!edited) return { writes: [], result: agent };
        const { signOut = [], ...auditEvent } = edited;
        const isDeleted = auditEvent.action === "agent.deleted";
        agent.updated_at = getTimestamp();
        const recordWrites: Write[] = isDeleted
          ? [
              ["HDEL", redisKeys.agent(id), "doc"],
              ["ZREM", redisKeys.agentIndex, toIndexEntry(agent)],
            ]
          : [["HSET", redisKeys.agent(id), "doc", JSON.stringify(agent)]];
        // Deletions come first, so that a connection or a member can be removed even when Redis is full.
        const writes = [
          ...signOut.flatMap(createGrantDeletes),
          ...createDependentWrites(agent, JSON.parse(doc), isDeleted ? NO_RELATIONS : agent),
          ...recordWrites,
          createAuditWrite(db, actor, { ...auditEvent, agent: id }),
        ];
        return { writes, result: agent };
      }),
  };
}

type AgentRelations = Pick<SavedAgent, "members" | "connections">;
const NO_RELATIONS: AgentRelations = { members: [], connections: [] };
