export default async function globalTeardown(): Promise<void> {
  if (!globalThis.errandSharedRedis) return;
  await globalThis.errandSharedRedis.stop();
  // In watch mode, globalSetup runs again in this process.
  globalThis.errandSharedRedis = undefined;
  delete process.env.ERRAND_TEST_REDIS_URL;
}
