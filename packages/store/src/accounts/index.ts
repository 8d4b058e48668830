export { type AccountStore, type AccountStoreOptions, openAccountStore } from "./account-store.ts";
export { type Caller, isAdmin } from "./authenticate.ts";
export { type Cipher, createCipher, DecryptionError } from "./cipher.ts";
export type { Credentials } from "./credentials.ts";
export { DomainError } from "./domain-error.ts";
export { findBlockedStatus } from "./resolve-agent.ts";
export { type SavedAgent, type SavedConnection, usesGrant } from "./saved-agent.ts";
export { type AgentEdit, createAgentNotFoundError } from "./saved-agents.ts";
export type { RecordedStatus } from "./statuses.ts";
