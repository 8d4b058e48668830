import { type Connection, type ConnectionView, getTimestamp, type Inspection, truncateEnd } from "@errand/protocol";
import { mapRedisErrors } from "../redis/errors.ts";
import { type Database, getAccountKeys } from "./database.ts";

const TTL_S = 30 * 86_400;
const MAX_ERROR_LENGTH = 1000;

type ConnectionRevision = Pick<Connection, "id" | "revision">;
export type ConnectionStatus = Pick<ConnectionView, "status" | "error">;
export type RecordedStatus = ConnectionStatus & { checked_at: string };

/** The last observed status and tools of each connection. A status recorded for an earlier revision is ignored. */
export function openStatuses({ redis, prefix }: Database) {
  const redisKeys = getAccountKeys(prefix);
  return {
    async recordStatus({ id, revision }: ConnectionRevision, { status, error }: ConnectionStatus): Promise<void> {
      const recordedStatus = {
        revision,
        status,
        error: error && truncateEnd(error, MAX_ERROR_LENGTH),
        checked_at: getTimestamp(),
      };
      await mapRedisErrors(redis.set(redisKeys.status(id), JSON.stringify(recordedStatus), "EX", TTL_S));
    },

    async readLastStatus(connection: ConnectionRevision): Promise<RecordedStatus | undefined> {
      const text = await mapRedisErrors(redis.get(redisKeys.status(connection.id)));
      if (!text) return undefined;
      const { revision, ...recordedStatus } = JSON.parse(text);
      return revision === connection.revision ? recordedStatus : undefined;
    },

    /** Kept so that a tool can be disabled while its server is down or no worker is running. */
    async recordTools({ id }: ConnectionRevision, tools: Inspection["tools"]): Promise<void> {
      await mapRedisErrors(redis.set(redisKeys.tools(id), JSON.stringify(tools), "EX", TTL_S));
    },

    async readLastTools({ id }: ConnectionRevision): Promise<Inspection["tools"]> {
      return JSON.parse((await mapRedisErrors(redis.get(redisKeys.tools(id)))) ?? "[]");
    },
  };
}
