import type { OAuthClient, ServerConfig } from "@errand/protocol";
import type { Cipher } from "./cipher.ts";
import { DomainError } from "./domain-error.ts";

/** Credentials supplied by a member. `env` only holds the token variable of a self-hosted preset. */
export interface Credentials extends Pick<ServerConfig, "headers" | "env"> {
  client?: OAuthClient;
  scope?: string;
}

export interface CredentialVault {
  encrypt(connectionId: string, credentials: Credentials): string;
  decrypt(connection: { id: string; credentials?: string }): Credentials;
}

function throwSecretKeyMissing(): never {
  throw new DomainError(
    "secret_key_missing",
    "Stored credentials need ERRAND_SECRET_KEY, the same on the API and on every worker. " +
      "Generate one with: openssl rand -base64 32",
  );
}

/** Replaces the cipher when ERRAND_SECRET_KEY is unset. */
export const MISSING_CIPHER: Cipher = { encrypt: throwSecretKeyMissing, decrypt: throwSecretKeyMissing };

export const createCredentialVault = (cipher: Cipher): CredentialVault => ({
  encrypt: (connectionId, credentials) => cipher.encrypt(JSON.stringify(credentials), `connection:${connectionId}`),
  decrypt: ({ id, credentials }) => (credentials ? JSON.parse(cipher.decrypt(credentials, `connection:${id}`)) : {}),
});
