import type { Db } from "../db.ts";

export type Database = Pick<Db, "redis" | "prefix">;

export const getAccessChannel = (keyId: string) => `access:${keyId}`;

/** The account store's Redis keys. A record is a hash with a `version` and a JSON `doc`. */
export const getAccountKeys = (prefix: string) => ({
  /** The run scripts read this record's `max_concurrent`, `budget_nanos` and `revoked`. */
  key: (id: string) => `${prefix}key:${id}`,
  /** A channel, published when the key's token, scopes or roles change. */
  access: (keyId: string) => prefix + getAccessChannel(keyId),
  /** The revoked keys that may still have open runs, each with the cursor of its scan. */
  revoking: `${prefix}revoking`,
  keyIndex: `${prefix}directory:keys`,
  rate: (keyId: string) => `${prefix}directory:rate:${keyId}`,
  agent: (id: string) => `${prefix}directory:agent:${id}`,
  agentIndex: `${prefix}directory:agents`,
  memberIndex: (keyId: string) => `${prefix}directory:agents-of:${keyId}`,
  roles: (keyId: string) => `${prefix}directory:roles:${keyId}`,
  status: (connectionId: string) => `${prefix}directory:status:${connectionId}`,
  tools: (connectionId: string) => `${prefix}directory:tools:${connectionId}`,
  settings: `${prefix}directory:settings`,
  audit: `${prefix}directory:audit`,
  done: (changeId: string) => `${prefix}directory:done:${changeId}`,
});
