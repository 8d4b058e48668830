import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";

const ALGORITHM = "aes-256-gcm";
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** `recordId` is authenticated with the text, so a secret copied into another record does not decrypt there. */
export interface Cipher {
  encrypt(text: string, recordId: string): string;
  /** Throws `DecryptionError`. */
  decrypt(encrypted: string, recordId: string): string;
}

export class DecryptionError extends Error {
  override name = "DecryptionError";

  constructor() {
    super("A stored secret cannot be decrypted: ERRAND_SECRET_KEY is not the key that it was encrypted with.");
  }
}

/** Takes 32 bytes in base64, as ERRAND_SECRET_KEY holds them. */
export function createCipher(secretKey: string): Cipher {
  const key = Buffer.from(secretKey, "base64");
  if (key.length !== KEY_BYTES) {
    throw new Error("ERRAND_SECRET_KEY must be 32 bytes in base64. Generate one with: openssl rand -base64 32");
  }
  return {
    encrypt(text, recordId) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(ALGORITHM, key, nonce).setAAD(Buffer.from(recordId));
      const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64");
    },
    decrypt(encrypted, recordId) {
      const bytes = Buffer.from(encrypted, "base64");
      const bodyOffset = NONCE_BYTES + TAG_BYTES;
      try {
        const decipher = createDecipheriv(ALGORITHM, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES })
          .setAAD(Buffer.from(recordId))
          .setAuthTag(bytes.subarray(NONCE_BYTES, bodyOffset));
        return Buffer.concat([decipher.update(bytes.subarray(bodyOffset)), decipher.final()]).toString();
      } catch {
        throw new DecryptionError();
      }
    },
  };
}
