import { randomBytes } from "node:crypto";
import { Config } from "@errand/protocol";
import { getSharedRedis, waitUntil } from "@errand/testkit";
import { createCipher } from "../src/accounts/cipher.ts";
import { openGrants, openStore } from "../src/index.ts";

const cipher = createCipher(randomBytes(32).toString("base64"));
const createGrant = (access) => ({ flow: "authorization_code", tokens: { access } });
const signIn = { connectionId: "a", agent: "triage", member: "key_1", codeVerifier: "secret-verifier" };
let storeOptions;
let store;
let grants;

beforeEach(async () => {
  storeOptions = { ...(await getSharedRedis()), retention: Config.parse({}).retention };
  store = await openStore(storeOptions);
  grants = openGrants({ store, cipher, lockLeaseMs: 500 });
});
afterEach(() => store.close());

test("Redis holds no token, verifier or state in plaintext", async () => {
  await grants.put("a", createGrant("secret-token"));
  await grants.saveSignIn("secret-state", signIn, 60_000);
  const { redis, prefix } = store;
  const [pending] = await redis.keys(`${prefix}sign-in:*`);
  const stored = [pending, await redis.get(pending), await redis.hgetall(`${prefix}grant:a`)];
  expect(JSON.stringify([stored, await redis.smembers(`${prefix}sign-ins:a`)])).not.toContain("secret-");
  expect((await grants.read("a")).grant).toEqual(createGrant("secret-token"));
});

test("a grant copied to another connection does not decrypt there", async () => {
  await grants.put("a", createGrant("token"));
  await store.redis.copy(`${store.prefix}grant:a`, `${store.prefix}grant:b`);
  await expect(grants.read("b")).rejects.toThrow("cannot be decrypted");
});

test("a version can be replaced once, and never after a delete", async () => {
  await grants.put("a", createGrant("first"));
  const first = await grants.read("a");
  expect(await grants.replace("a", first.version, createGrant("second"))).toBe(true);
  expect(await grants.replace("a", first.version, createGrant("late"))).toBe(false);

  const second = await grants.read("a");
  await grants.delete("a");
  expect(await grants.replace("a", second.version, createGrant("late"))).toBe(false);
  expect(await grants.read("a")).toBeUndefined();

  await grants.put("a", createGrant("third"));
  for (const { version } of [first, second])
    expect(await grants.replace("a", version, createGrant("late"))).toBe(false);
});

test("a pending sign-in is returned once, and not after it expires or its grant is deleted", async () => {
  await grants.saveSignIn("expiring", signIn, 1);
  await waitUntil(async () => (await store.redis.keys(`${store.prefix}sign-in:*`)).length === 0);
  expect(await grants.takeSignIn("expiring")).toBeUndefined();

  for (const state of ["used", "voided"]) await grants.saveSignIn(state, signIn, 60_000);
  expect([await grants.takeSignIn("used"), await grants.takeSignIn("used")]).toEqual([signIn, undefined]);
  await grants.delete("a");
  expect(await grants.takeSignIn("voided")).toBeUndefined();
  expect(await grants.completeSignIn("used", "a", createGrant("late"))).toBe(false);
});

test("the lock's lease is extended while the holder runs, and each connection has its own lock", async () => {
  const order = [];
  let waiter;
  await grants.withLock("a", async () => {
    const startedAt = Date.now();
    waiter = grants.withLock("a", async () => order.push("waiter"));
    await grants.withLock("b", async () => order.push("other connection"));
    await waitUntil(() => Date.now() - startedAt > 1100);
    order.push("holder");
  });
  await waiter;
  expect(order).toEqual(["other connection", "holder", "waiter"]);
});

test("a live holder keeps a lock whose lease expired during a Redis outage", async () => {
  const longLeaseGrants = openGrants({ store, cipher });
  const key = `${store.prefix}grant-lock:a`;
  const waiter = jest.fn();
  let waiting;
  await longLeaseGrants.withLock("a", async () => {
    await store.redis.hset(key, "ends", 0);
    waiting = longLeaseGrants.withLock("a", waiter);
    await waitUntil(async () => (await store.redis.hget(key, "ends")) !== "0");
    expect(waiter).not.toHaveBeenCalled();
  });
  await waiting;
  expect(waiter).toHaveBeenCalled();
});

test("a failed holder releases the lock immediately, and a crashed one after its lease", async () => {
  await expect(grants.withLock("a", () => Promise.reject(new Error("failed")))).rejects.toThrow("failed");
  expect(await store.redis.keys(`${store.prefix}grant-lock:*`)).toEqual([]);

  const crashingStore = await openStore(storeOptions);
  const next = await openGrants({ store: crashingStore, cipher, lockLeaseMs: 200 }).withLock("a", async () => {
    await crashingStore.close();
    return grants.withLock("a", async () => "taken over");
  });
  expect(next).toBe("taken over");
});
