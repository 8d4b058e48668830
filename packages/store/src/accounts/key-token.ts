import { createHash, randomBytes } from "node:crypto";

const TOKEN_PATTERN = /^errand_([0-9a-f]{24})_[\w-]{43}$/;
const ID_PREFIX = "key_";

export const createKeyId = (): string => ID_PREFIX + randomBytes(12).toString("hex");

/** A token embeds its key id, so that one script on one record can authenticate it. */
export const createToken = (keyId: string): string =>
  `errand_${keyId.slice(ID_PREFIX.length)}_${randomBytes(32).toString("base64url")}`;

export function parseKeyId(token: string): string | undefined {
  const id = TOKEN_PATTERN.exec(token)?.[1];
  return id && ID_PREFIX + id;
}

/** A fast hash is enough for 256 random bits. */
export const hashToken = (token: string): Buffer => createHash("sha256").update(token).digest();
