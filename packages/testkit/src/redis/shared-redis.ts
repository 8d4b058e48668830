import { randomBytes } from "node:crypto";

/** Returns the Redis that all test files share, with a unique key prefix. Never flush or reconfigure it. */
export async function getSharedRedis(): Promise<{ url: string; prefix: string }> {
  const url = process.env.ERRAND_TEST_REDIS_URL;
  if (!url)
    throw new Error(
      "ERRAND_TEST_REDIS_URL is not set: getSharedRedis() requires jest's globalSetup. Outside jest, use startRedis().",
    );
  return { url, prefix: `{test-${randomBytes(6).toString("hex")}}` };
}
