import { createHmac, timingSafeEqual } from "node:crypto";

/** Whether `signature` is `prefix` and then the hex HMAC-SHA256 of `content`. Slack and Notion both sign that way. */
export function verifySignature({ secret, content, prefix, signature = "" }) {
  if (!secret) return false;
  const expected = Buffer.from(prefix + createHmac("sha256", secret).update(content).digest("hex"));
  const actual = Buffer.from(signature);
  return actual.length === expected.length && timingSafeEqual(actual, expected);
}
