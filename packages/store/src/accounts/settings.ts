import { DEFAULT_SETTINGS, type Settings } from "@errand/protocol";
import { mapRedisErrors } from "../redis/errors.ts";
import { type Actor, createAuditWrite } from "./audit.ts";
import { changeRecord } from "./commit.ts";
import { type Database, getAccountKeys } from "./database.ts";

export interface SettingsRecord {
  read(): Promise<Settings>;
  change(actor: Actor, change: Partial<Settings>): Promise<Settings>;
}

export const parseSettings = (doc: string | null | undefined): Settings => (doc ? JSON.parse(doc) : DEFAULT_SETTINGS);

export function openSettings(db: Database): SettingsRecord {
  const record = getAccountKeys(db.prefix).settings;
  return {
    read: async () => parseSettings(await mapRedisErrors(db.redis.hget(record, "doc"))),
    change: (actor, change) =>
      changeRecord(db, record, ({ doc }) => {
        const settings = { ...parseSettings(doc), ...change };
        return {
          writes: [
            ["HSET", record, "doc", JSON.stringify(settings)],
            createAuditWrite(db, actor, { action: "settings.changed", target: "settings", detail: change }),
          ],
          result: settings,
        };
      }),
  };
}
