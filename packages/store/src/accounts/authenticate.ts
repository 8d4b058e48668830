import { timingSafeEqual } from "node:crypto";
import { ADMIN_KEY_ID, type ApiKey, type Me } from "@errand/protocol";
import { defineKeyedScript } from "../redis/define-script.ts";
import { type Database, getAccountKeys } from "./database.ts";
import { hashToken, parseKeyId } from "./key-token.ts";

export interface Caller extends Me {
  /**
   * If above 0, the request exceeds the key's rate limit and must be rejected; the seconds until the next is allowed.
   */
  retryAfterS: number;
  /** Set for a rotated token: the time that remains of its grace period. */
  expiresInMs?: number;
}

export const isAdmin = (caller: Pick<Caller, "scopes">): boolean => caller.scopes.includes("admin");

const runScript = defineKeyedScript<[doc: string, retryAfterS: number, expiresInMs: number | null] | null>(
  "authenticate",
);

/** If `admin.key` is unset, no token authenticates as the admin. */
export function createAuthenticator(db: Database, admin: { key?: string; agents: string[] }) {
  const redisKeys = getAccountKeys(db.prefix);
  const adminHash = admin.key ? hashToken(admin.key) : undefined;
  const adminCaller: Caller = {
    id: ADMIN_KEY_ID,
    name: "Admin",
    scopes: ["admin"],
    agents: admin.agents,
    all_usage: true,
    daily_budget_usd: null,
    max_concurrent: null,
    requests_per_minute: null,
    retryAfterS: 0,
  };

  return async (token: string, { counted = true } = {}): Promise<Caller | null> => {
    // Hashes have a fixed length, so the comparison's timing does not leak the admin key's length.
    const hash = hashToken(token);
    if (adminHash && timingSafeEqual(hash, adminHash)) return adminCaller;
    const id = parseKeyId(token);
    if (!id) return null;
    const keys = [redisKeys.key(id), redisKeys.rate(id)];
    const reply = await runScript(db.redis, keys, [hash.toString("hex"), Number(counted)]);
    if (!reply) return null;
    const [doc, retryAfterS, expiresInMs] = reply;
    const { hint, created_at, rotated_at, revoked_at, ...identity }: ApiKey = JSON.parse(doc);
    return { ...identity, retryAfterS, expiresInMs: expiresInMs ?? undefined };
  };
}
