import type { Db } from "../db.ts";
import { defineScript } from "./define-script.ts";
import { RedisConfigError } from "./errors.ts";

const readInfo = defineScript<string>("read-redis-info");

/** Throws `RedisConfigError` if Redis can evict runs, and returns warnings about other unsafe settings. */
export async function checkRedis(db: Db): Promise<string[]> {
  const info = await readInfo(db);
  const getInfoField = (name: string) => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];

  const policy = getInfoField("maxmemory_policy");
  if (policy !== "noeviction") {
    throw new RedisConfigError(
      `Redis has maxmemory-policy ${policy}, which can drop accepted runs. Set it to noeviction.`,
    );
  }
  const warnings = [];
  if (getInfoField("aof_enabled") !== "1") {
    warnings.push("Redis has no append-only file, so its crash loses runs. Set appendonly yes and appendfsync always.");
  }
  if (getInfoField("maxmemory") === "0") {
    warnings.push("Redis has no maxmemory, so Errand cannot reject new runs before the host runs out of memory.");
  }
  return warnings;
}
