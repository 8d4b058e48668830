import { createHash } from "node:crypto";

/**
 * The admission partition of a webhook. A path segment that contains a digit is treated as an id, so that per-run URLs
 * count as one receiver.
 */
export function getReceiverPartition(key: string, url: string): string {
  const { origin, pathname } = new URL(url);
  const route = pathname.split("/").map((segment) => (/\d/.test(segment) ? "" : segment));
  return `msg:${createHash("sha256")
    .update(JSON.stringify([key, origin, route]))
    .digest("base64url")
    .slice(0, 22)}`;
}
