import { randomBytes, scryptSync } from "node:crypto";
import { type Cipher, createCipher, DecryptionError } from "./cipher.ts";
import { DomainError } from "./domain-error.ts";

/** The stored form of an issued key's webhook secret. `under` names the encryption key. */
export interface EncryptedSecret {
  under: "secret_key" | "admin_key";
  encrypted: string;
}

export interface WebhookSecrets {
  encrypt(keyId: string, secret: string): EncryptedSecret;
  /** Undefined if this process lacks the key that it was encrypted with. */
  decrypt(keyId: string, secret: EncryptedSecret): string | undefined;
}

export const generateWebhookSecret = (): string => `whsec_${randomBytes(32).toString("base64")}`;

/** Without ERRAND_SECRET_KEY, the cipher is derived from the admin key, so that keys can still be issued. */
export function createWebhookSecrets({ cipher, adminKey }: { cipher?: Cipher; adminKey?: string }): WebhookSecrets {
  let adminCipher: Cipher | undefined;

  function getCipher(under: EncryptedSecret["under"]): Cipher | undefined {
    if (under === "secret_key") return cipher;
    // The admin key may have low entropy, so a slow key derivation resists brute force on a copy of Redis.
    if (adminKey) adminCipher ??= createCipher(scryptSync(adminKey, "errand webhook secrets", 32).toString("base64"));
    return adminCipher;
  }

  return {
    encrypt(keyId, secret) {
      const under = cipher ? "secret_key" : "admin_key";
      const encrypted = getCipher(under)?.encrypt(secret, `webhook:${keyId}`);
      if (!encrypted)
        throw new DomainError("secret_key_missing", "Set ERRAND_SECRET_KEY: it encrypts webhook secrets.");
      return { under, encrypted };
    },
    decrypt(keyId, { under, encrypted }) {
      try {
        return getCipher(under)?.decrypt(encrypted, `webhook:${keyId}`);
      } catch (error) {
        if (error instanceof DecryptionError) return undefined;
        throw error;
      }
    },
  };
}
