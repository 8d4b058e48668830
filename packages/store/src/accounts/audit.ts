import { type AuditEntry, getTimestamp } from "@errand/protocol";
import { mapRedisErrors } from "../redis/errors.ts";
import type { Write } from "./commit.ts";
import { type Database, getAccountKeys } from "./database.ts";
import type { Page, PageRequest } from "./record-index.ts";

const MAX_ENTRIES = 100_000;
/** With `MAX_BATCHES`, bounds the scan for one filtered page, so that a selective filter cannot block Redis. */
const SCAN_BATCH_SIZE = 500;
const MAX_BATCHES = 20;

export interface Actor {
  id: string;
  name: string;
}

export type AuditEvent = Pick<AuditEntry, "action" | "target"> & Partial<Pick<AuditEntry, "agent" | "detail">>;

export interface AuditLog {
  list(
    query: PageRequest & Partial<Pick<AuditEntry, "actor" | "action">> & { agent?: string },
  ): Promise<Page<AuditEntry>>;
}

/** The write belongs in the same commit as the change that it records, so that both are stored atomically. */
export function createAuditWrite({ prefix }: Database, actor: Actor, auditEvent: AuditEvent): Write {
  const entry = { at: getTimestamp(), actor: actor.id, actor_name: actor.name, agent: null, detail: {}, ...auditEvent };
  return ["XADD", getAccountKeys(prefix).audit, "MAXLEN", "~", MAX_ENTRIES, "*", "entry", JSON.stringify(entry)];
}

export function openAuditLog(db: Database): AuditLog {
  const stream = getAccountKeys(db.prefix).audit;
  return {
    async list({ limit, cursor, agent, actor, action }) {
      const matchesFilters = (entry: AuditEntry) =>
        (!agent || entry.agent === agent) && (!actor || entry.actor === actor) && (!action || entry.action === action);
      const batchSize = agent || actor || action ? SCAN_BATCH_SIZE : limit + 1;
      const data: AuditEntry[] = [];
      let lastScannedId = cursor;
      for (let batch = 0; batch < MAX_BATCHES && lastScannedId !== "0-0"; batch++) {
        const streamEntries = await mapRedisErrors(
          db.redis.xrevrange(stream, lastScannedId ? `(${lastScannedId}` : "+", "-", "COUNT", batchSize),
        );
        for (const [id, [, text = ""]] of streamEntries) {
          const entry: AuditEntry = { id, ...JSON.parse(text) };
          if (matchesFilters(entry)) {
            if (data.length === limit) return { data, next_cursor: lastScannedId ?? null };
            data.push(entry);
          }
          lastScannedId = id;
        }
        if (streamEntries.length < batchSize) return { data, next_cursor: null };
      }
      return { data, next_cursor: lastScannedId === "0-0" ? null : (lastScannedId ?? null) };
    },
  };
}
