import { Config, NewKey } from "@errand/protocol";
import { getSharedRedis, startRedis } from "@errand/testkit";
import { openAccountStore, openStore, StoreUnavailableError } from "../src/index.ts";

const config = Config.parse({ servers: { local: { command: "node" } } });
const admin = { id: "admin", name: "Admin" };
let store;
let accounts;

beforeEach(async () => {
  store = await openStore({ ...(await getSharedRedis()), retention: config.retention });
  accounts = openAccountStore({ store, config, adminKey: "the-admin-key" });
});
afterEach(() => store.close());

const issueKey = (attributes = {}) => accounts.keys.issue(admin, NewKey.parse({ name: "k", ...attributes }));

test.each([undefined, ""])("with the admin key %j, nobody is the admin", async (adminKey) => {
  const accountsWithoutAdmin = openAccountStore({ store, config, adminKey });
  for (const token of ["", "undefined", "admin"]) expect(await accountsWithoutAdmin.authenticate(token)).toBeNull();
});

test("without Redis the admin key and config agents still work, and an issued key fails to authenticate", async () => {
  const { key } = await issueKey();
  await store.close();

  const caller = await accounts.authenticate("the-admin-key");
  const [connection] = (await accounts.getAgent("default")).connections;
  expect(await accounts.getRole(caller, "default")).toBe("full");
  expect(await accounts.getConnection(connection)).toBe(connection);
  await expect(accounts.authenticate(key)).rejects.toThrow(StoreUnavailableError);
});

test("an issued key, its rate limit and its role in a config agent take one command", async () => {
  const { key } = await issueKey({ requests_per_minute: 10 });
  const sendCommand = jest.spyOn(store.redis, "sendCommand");

  expect(await accounts.getRole(await accounts.authenticate(key), "default")).toBe("interact");
  expect(sendCommand.mock.calls.map(([command]) => command.name)).toEqual([expect.stringMatching(/^eval/)]);
});

test("a commit that is resent after an intervening change is neither applied nor audited twice", async () => {
  const { id } = await issueKey();
  const commit = store.redis["errand:commit-record"].bind(store.redis);
  jest.spyOn(store.redis, "errand:commit-record").mockImplementationOnce(async (...args) => {
    await commit(...args);
    await accounts.keys.change(admin, id, { name: "second" });
    return commit(...args);
  });
  await accounts.keys.change(admin, id, { name: "first" });

  expect((await accounts.keys.read(id)).name).toBe("second");
  const { data } = await accounts.audit.list({ limit: 10, action: "key.changed" });
  expect(data.map(({ detail }) => detail.name)).toEqual(["second", "first"]);
});

test("a rotation that races with a revocation leaves no key that works", async () => {
  const { id } = await issueKey();
  const rotateKey = () =>
    accounts.keys.rotate(admin, id, { grace_s: 60, new_webhook_secret: false }).catch(() => undefined);
  const [before, , after] = await Promise.all([rotateKey(), accounts.keys.revoke(admin, id), rotateKey()]);
  expect(before).toBeDefined();
  for (const rotated of [before, after]) expect(await accounts.authenticate(rotated?.key ?? "")).toBeNull();
});

test("on a full Redis a key still authenticates and can be revoked, and other changes are rejected atomically", async () => {
  const server = await startRedis();
  const fullStore = await openStore({ url: server.url, retention: config.retention });
  try {
    const { keys, authenticate } = openAccountStore({ store: fullStore, config, adminKey: "the-admin-key" });
    const { id, key } = await keys.issue(admin, NewKey.parse({ name: "k", requests_per_minute: 10 }));
    await fullStore.redis.config("SET", "maxmemory", "1");

    await expect(keys.change(admin, id, { name: "new" })).rejects.toThrow(StoreUnavailableError);
    expect(await authenticate(key)).toMatchObject({ id, name: "k" });
    await keys.revoke(admin, id);
    expect(await authenticate(key)).toBeNull();
  } finally {
    await fullStore.close();
    await server.stop();
  }
});
