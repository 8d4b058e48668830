import { createHash, randomUUID } from "node:crypto";
import type { Grant, GrantStore, PendingSignIn } from "@errand/protocol";
import { defineKeyedScript } from "../../redis/define-script.ts";
import { mapRedisErrors } from "../../redis/errors.ts";
import type { Cipher } from "../cipher.ts";
import type { Database } from "../database.ts";
import { withLock } from "./refresh-lock.ts";

const LOCK_LEASE_MS = 10_000;

const replaceGrant = defineKeyedScript<0 | 1>("replace-grant");

const completeSignIn = defineKeyedScript<0 | 1>("complete-sign-in");

const saveSignIn = defineKeyedScript<null>("save-sign-in");

/** A connection's grant, and the sign-ins that may still store one. Deleting both disconnects it. */
export function getGrantKeys(prefix: string, connectionId: string): [grant: string, pendingSignIns: string] {
  return [`${prefix}grant:${connectionId}`, `${prefix}sign-ins:${connectionId}`];
}

export function openGrants(options: {
  store: Database;
  cipher: Cipher;
  /** A crashed lock holder blocks other refreshes for 1.5 times this duration. */
  lockLeaseMs?: number;
}): GrantStore {
  const { cipher, lockLeaseMs = LOCK_LEASE_MS } = options;
  const { redis, prefix } = options.store;
  const getGrantKey = (connectionId: string) => getGrantKeys(prefix, connectionId)[0];
  const getPendingSignInsKey = (connectionId: string) => getGrantKeys(prefix, connectionId)[1];
  const getSignInKey = (id: string) => `${prefix}sign-in:${id}`;
  const encryptGrant = (connectionId: string, grant: Grant) =>
    cipher.encrypt(JSON.stringify(grant), `grant:${connectionId}`);

  return {
    async read(connectionId) {
      const [version, encrypted] = await mapRedisErrors(redis.hmget(getGrantKey(connectionId), "version", "sealed"));
      if (!version || !encrypted) return undefined;
      return { version, grant: JSON.parse(cipher.decrypt(encrypted, `grant:${connectionId}`)) as Grant };
    },

    async put(connectionId, grant) {
      await mapRedisErrors(
        redis.hset(getGrantKey(connectionId), { version: randomUUID(), sealed: encryptGrant(connectionId, grant) }),
      );
    },

    async replace(connectionId, version, grant) {
      const encrypted = encryptGrant(connectionId, grant);
      return (await replaceGrant(redis, [getGrantKey(connectionId)], [randomUUID(), encrypted, version])) === 1;
    },

    async delete(connectionId) {
      await mapRedisErrors(redis.del(getGrantKeys(prefix, connectionId)));
    },

    withLock: (connectionId, operation) =>
      withLock(redis, `${prefix}grant-lock:${connectionId}`, lockLeaseMs, operation),

    async saveSignIn(state, signIn, ttlMs) {
      const id = getSignInId(state);
      const encrypted = cipher.encrypt(JSON.stringify(signIn), `sign-in:${id}`);
      await saveSignIn(redis, [getSignInKey(id), getPendingSignInsKey(signIn.connectionId)], [encrypted, ttlMs, id]);
    },

    async takeSignIn(state) {
      const id = getSignInId(state);
      const encrypted = await mapRedisErrors(redis.getdel(getSignInKey(id)));
      if (!encrypted) return undefined;
      const signIn = JSON.parse(cipher.decrypt(encrypted, `sign-in:${id}`)) as PendingSignIn;
      return (await mapRedisErrors(redis.sismember(getPendingSignInsKey(signIn.connectionId), id)))
        ? signIn
        : undefined;
    },

    async completeSignIn(state, connectionId, grant) {
      const keys = getGrantKeys(prefix, connectionId);
      const encrypted = encryptGrant(connectionId, grant);
      return (await completeSignIn(redis, keys, [randomUUID(), encrypted, getSignInId(state)])) === 1;
    },
  };
}

/** `state` arrives in an unauthenticated request and suffices to complete a sign-in, so only its hash is stored. */
function getSignInId(state: string): string {
  return createHash("sha256").update(state).digest("hex");
}
