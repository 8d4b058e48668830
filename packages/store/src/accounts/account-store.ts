import {
  ADMIN_KEY_ID,
  type Agent,
  type Config,
  type Connection,
  type GrantStore,
  getConfigAgents,
  hasRole,
  type Role,
} from "@errand/protocol";
import { mapRedisErrors } from "../redis/errors.ts";
import { type AuditLog, openAuditLog } from "./audit.ts";
import { type Caller, createAuthenticator, isAdmin } from "./authenticate.ts";
import { createCipher } from "./cipher.ts";
import { type CredentialVault, createCredentialVault, MISSING_CIPHER } from "./credentials.ts";
import { type Database, getAccountKeys } from "./database.ts";
import { openGrants } from "./grants/grants.ts";
import { type Keys, openKeys } from "./keys.ts";
import { resolveAgent } from "./resolve-agent.ts";
import { openSavedAgents, type SavedAgents } from "./saved-agents.ts";
import { openSettings, parseSettings, type SettingsRecord } from "./settings.ts";
import { openStatuses } from "./statuses.ts";
import { createWebhookSecrets } from "./webhook-secrets.ts";

const MAX_CACHED_AGENTS = 500;

export interface AccountStoreOptions {
  store: Database;
  config: Config;
  adminKey?: string;
  adminWebhookSecret?: string;
  secretKey?: string;
}

/** API keys, agents, roles and connections. The admin key and config agents are resolved without Redis. */
export interface AccountStore extends ReturnType<typeof openStatuses> {
  /** Also counts the request against the key's rate limit, unless `counted` is false. */
  authenticate(token: string, options?: { counted?: boolean }): Promise<Caller | null>;
  /**
   * The current config agent or saved agent. Returns the same object while its record and the settings are unchanged.
   */
  getAgent(id: string): Promise<Agent | undefined>;
  /** The current version of `connection`, or undefined if it was removed. */
  getConnection(connection: Connection): Promise<Connection | undefined>;
  /** An admin has the role `full` in every agent, including a deleted one. */
  getRole(caller: Pick<Caller, "id" | "scopes" | "agents">, agentId: string): Promise<Role | null>;
  /** The agents in which the caller is a `full` or `edit` member. */
  listManagedAgents(caller: Caller): Promise<string[]>;
  /** Undefined if this process lacks the variable that holds or decrypts it. */
  getWebhookSecret(keyId: string): Promise<string | undefined>;
  configAgents: ReadonlyMap<string, Agent>;
  savedAgents: SavedAgents;
  keys: Keys;
  settings: SettingsRecord;
  audit: AuditLog;
  vault: CredentialVault;
  grants: GrantStore;
  hasSecretKey: boolean;
}

export function openAccountStore({
  store,
  config,
  adminKey,
  adminWebhookSecret,
  secretKey,
}: AccountStoreOptions): AccountStore {
  const redisKeys = getAccountKeys(store.prefix);
  const cipher = secretKey ? createCipher(secretKey) : undefined;
  const vault = createCredentialVault(cipher ?? MISSING_CIPHER);
  const keys = openKeys(store, createWebhookSecrets({ cipher, adminKey }));
  const savedAgents = openSavedAgents(store);
  const configAgents = getConfigAgents(config);
  const agentCache = new Map<string, { doc: string; settingsDoc: string | null; agent: Agent }>();

  async function getAgent(id: string): Promise<Agent | undefined> {
    if (configAgents.has(id)) return configAgents.get(id);
    const [doc, settingsDoc] = await Promise.all([
      mapRedisErrors(store.redis.hget(redisKeys.agent(id), "doc")),
      mapRedisErrors(store.redis.hget(redisKeys.settings, "doc")),
    ]);
    const cached = agentCache.get(id);
    if (cached && cached.doc === doc && cached.settingsDoc === settingsDoc) return cached.agent;
    agentCache.delete(id);
    if (!doc) return undefined;
    if (agentCache.size >= MAX_CACHED_AGENTS) agentCache.clear();
    const agent = resolveAgent(JSON.parse(doc), { config, settings: parseSettings(settingsDoc), vault });
    agentCache.set(id, { doc, settingsDoc, agent });
    return agent;
  }

  return {
    ...openStatuses(store),
    authenticate: createAuthenticator(store, { key: adminKey, agents: [...configAgents.keys()] }),
    getAgent,

    async getConnection(connection) {
      if (connection.origin === "config") return connection;
      return (await getAgent(connection.agent))?.connections.find(({ id }) => id === connection.id);
    },

    async getRole(caller, agentId) {
      if (isAdmin(caller)) return "full";
      if (configAgents.has(agentId)) return caller.agents.includes(agentId) ? "interact" : null;
      return (await mapRedisErrors(store.redis.hget(redisKeys.roles(caller.id), agentId))) as Role | null;
    },

    async listManagedAgents(caller) {
      const roles = await savedAgents.readRoles(caller.id);
      // A config agent shadows a saved agent with the same id, whose members must not gain access to it.
      return [...roles].filter(([id, role]) => hasRole(role, "edit") && !configAgents.has(id)).map(([id]) => id);
    },

    getWebhookSecret: async (keyId) => (keyId === ADMIN_KEY_ID ? adminWebhookSecret : keys.getWebhookSecret(keyId)),
    configAgents,
    savedAgents,
    keys,
    settings: openSettings(store),
    audit: openAuditLog(store),
    vault,
    grants: openGrants({ store, cipher: cipher ?? MISSING_CIPHER }),
    hasSecretKey: cipher !== undefined,
  };
}
