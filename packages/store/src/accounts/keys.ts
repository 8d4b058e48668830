import {
  type ApiKey,
  getTimestamp,
  type IssuedKey,
  type KeyChange,
  type KeyRotation,
  type NewKey,
  toNanos,
} from "@errand/protocol";
import { mapRedisErrors } from "../redis/errors.ts";
import { type Actor, createAuditWrite } from "./audit.ts";
import { changeRecord, type Write } from "./commit.ts";
import { type Database, getAccountKeys } from "./database.ts";
import { DomainError } from "./domain-error.ts";
import { createKeyId, createToken, hashToken } from "./key-token.ts";
import { type Page, type PageRequest, readPage, toIndexEntry } from "./record-index.ts";
import { type EncryptedSecret, generateWebhookSecret, type WebhookSecrets } from "./webhook-secrets.ts";

const PAGE_SIZE = 500;

export interface Keys {
  issue(actor: Actor, attributes: NewKey): Promise<IssuedKey>;
  read(id: string): Promise<ApiKey | undefined>;
  list(page: PageRequest): Promise<Page<ApiKey>>;
  listAll(): Promise<ApiKey[]>;
  change(actor: Actor, id: string, change: KeyChange): Promise<ApiKey>;
  rotate(actor: Actor, id: string, rotation: KeyRotation): Promise<IssuedKey>;
  /**
   * Without `keepRuns`, no run of the key starts another call from this commit on, and `cancelRevokedRuns` ends them.
   * The limits and the webhook secret remain, for kept runs.
   */
  revoke(actor: Actor, id: string, options?: { keepRuns?: boolean }): Promise<ApiKey>;
  /** Whether the key was revoked without `keepRuns`. */
  hasRevokedRuns(id: string): Promise<boolean>;
  getWebhookSecret(id: string): Promise<string | undefined>;
  /** Re-encrypts with ERRAND_SECRET_KEY the webhook secrets that were encrypted with the admin key. */
  reencryptWebhookSecrets(): Promise<void>;
}

export function openKeys(db: Database, secrets: WebhookSecrets): Keys {
  const redisKeys = getAccountKeys(db.prefix);
  const list = (page: PageRequest) =>
    readPage<ApiKey>(db, { index: redisKeys.keyIndex, getRecordKey: redisKeys.key }, page);
  const decryptSecret = (id: string, stored?: string | null) =>
    stored ? secrets.decrypt(id, JSON.parse(stored)) : undefined;
  const encryptSecret = (id: string, secret: string) => JSON.stringify(secrets.encrypt(id, secret));

  /** Scripts treat `doc` as opaque, so the limits that they enforce are fields of their own. */
  function createKeyWrites(key: ApiKey): Write[] {
    const record = redisKeys.key(key.id);
    const createLimitWrite = (field: string, value: number | null): Write =>
      value === null ? ["HDEL", record, field] : ["HSET", record, field, value];
    return [
      ["HSET", record, "doc", JSON.stringify(key)],
      createLimitWrite("max_concurrent", key.max_concurrent),
      createLimitWrite("budget_nanos", key.daily_budget_usd === null ? null : toNanos(key.daily_budget_usd)),
      createLimitWrite("rate", key.requests_per_minute),
      ["PUBLISH", redisKeys.access(key.id), ""],
    ];
  }

  function createWritesWithToken(
    key: Omit<ApiKey, "hint">,
    webhookSecret: string,
  ): { writes: Write[]; result: IssuedKey } {
    const token = createToken(key.id);
    const keyWithHint = { ...key, hint: token.slice(-4) };
    const fields = ["hash", hashToken(token).toString("hex"), "webhook_secret", encryptSecret(key.id, webhookSecret)];
    return {
      writes: [...createKeyWrites(keyWithHint), ["HSET", redisKeys.key(key.id), ...fields]],
      result: { ...keyWithHint, key: token, webhook_secret: webhookSecret },
    };
  }

  async function listAll(): Promise<ApiKey[]> {
    const keys: ApiKey[] = [];
    let cursor: string | undefined;
    do {
      const page = await list({ limit: PAGE_SIZE, cursor });
      keys.push(...page.data);
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
    return keys;
  }

  return {
    list,
    listAll,

    issue(actor, newKey) {
      const attributes = { ...newKey, all_usage: newKey.all_usage ?? isReportingKey(newKey) };
      const key = { id: createKeyId(), ...attributes, created_at: getTimestamp(), rotated_at: null, revoked_at: null };
      const { writes, result } = createWritesWithToken(key, generateWebhookSecret());
      writes.push(
        ["ZADD", redisKeys.keyIndex, 0, toIndexEntry(key)],
        createAuditWrite(db, actor, { action: "key.created", target: key.id, detail: attributes }),
      );
      return changeRecord(db, redisKeys.key(key.id), () => ({ writes, result }));
    },

    async read(id) {
      const doc = await mapRedisErrors(db.redis.hget(redisKeys.key(id), "doc"));
      return doc ? JSON.parse(doc) : undefined;
    },

    change: (actor, id, change) =>
      changeRecord(db, redisKeys.key(id), ({ doc }) => {
        const key = { ...parseActiveKey(id, doc), ...change };
        const writes = [
          ...createKeyWrites(key),
          createAuditWrite(db, actor, { action: "key.changed", target: id, detail: change }),
        ];
        if (change.requests_per_minute !== undefined) writes.push(["DEL", redisKeys.rate(id)]);
        return { writes, result: key };
      }),

    rotate: (actor, id, rotation) =>
      changeRecord(db, redisKeys.key(id), ({ doc, hash = "", webhook_secret }) => {
        const key = { ...parseActiveKey(id, doc), rotated_at: getTimestamp() };
        const secret = rotation.new_webhook_secret ? generateWebhookSecret() : decryptSecret(id, webhook_secret);
        if (!secret) {
          const hint =
            "Restore the ERRAND_SECRET_KEY or ERRAND_API_KEY it was issued under, or ask for new_webhook_secret.";
          throw new DomainError("secret_key_missing", `This key's webhook secret cannot be decrypted. ${hint}`);
        }
        const { writes, result } = createWritesWithToken(key, secret);
        writes.push(
          rotation.grace_s > 0
            ? ["HSET", redisKeys.key(id), "old_hash", hash, "old_until", Date.now() + rotation.grace_s * 1000]
            : ["HDEL", redisKeys.key(id), "old_hash", "old_until"],
          createAuditWrite(db, actor, { action: "key.rotated", target: id, detail: rotation }),
        );
        return { writes, result };
      }),

    revoke: (actor, id, { keepRuns = false } = {}) =>
      changeRecord(db, redisKeys.key(id), ({ doc, revoked }) => {
        const key = parseStoredKey(id, doc);
        // A repeated revocation can cancel runs that were kept, but cannot restore cancelled ones.
        if (key.revoked_at && (keepRuns || revoked === "cancel_runs")) return { writes: [], result: key };
        key.revoked_at ??= getTimestamp();
        const writes: Write[] = [
          // First, so that a key can be revoked even when its submissions have filled Redis.
          ["HDEL", redisKeys.key(id), "hash", "old_hash", "old_until"],
          ...createKeyWrites(key),
          ["HSET", redisKeys.key(id), "revoked", keepRuns ? "keep_runs" : "cancel_runs"],
          createAuditWrite(db, actor, { action: "key.revoked", target: id, detail: { keep_runs: keepRuns } }),
        ];
        if (!keepRuns) writes.push(["HSET", redisKeys.revoking, id, "+"]);
        return { writes, result: key };
      }),

    hasRevokedRuns: async (id) => (await mapRedisErrors(db.redis.hget(redisKeys.key(id), "revoked"))) === "cancel_runs",

    getWebhookSecret: async (id) =>
      decryptSecret(id, await mapRedisErrors(db.redis.hget(redisKeys.key(id), "webhook_secret"))),

    async reencryptWebhookSecrets() {
      for (const { id } of await listAll()) {
        await changeRecord(db, redisKeys.key(id), ({ webhook_secret }) => {
          const encrypted: EncryptedSecret | undefined = webhook_secret && JSON.parse(webhook_secret);
          const secret = encrypted?.under === "admin_key" && secrets.decrypt(id, encrypted);
          const writes: Write[] = secret
            ? [["HSET", redisKeys.key(id), "webhook_secret", encryptSecret(id, secret)]]
            : [];
          return { writes, result: undefined };
        });
      }
    },
  };
}

/**
 * Such a key has no usage of its own. Evaluated only at creation, so that removing the scope `run` from a tenant's key
 * does not expose other keys' usage.
 */
const isReportingKey = ({ scopes }: NewKey) =>
  scopes.includes("usage") && scopes.every((scope) => scope === "usage" || scope === "metrics");

function parseStoredKey(id: string, doc: string | undefined): ApiKey {
  if (!doc) throw new DomainError("not_found", `There is no key ${id}.`);
  return JSON.parse(doc);
}

function parseActiveKey(id: string, doc: string | undefined): ApiKey {
  const key = parseStoredKey(id, doc);
  if (key.revoked_at) throw new DomainError("conflict", `The key ${id} is revoked. Issue a new one.`);
  return key;
}
