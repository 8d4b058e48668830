import { readFileSync } from "node:fs";
import { Config } from "@errand/protocol";
import { getSharedRedis } from "@errand/testkit";
import { Redis } from "ioredis";
import { FORMAT_VERSION, MigrationRequiredError, openStore } from "../src/index.ts";
import { runMigrations } from "../src/migrations/run-migrations.ts";
import { deferCleanup } from "./store-fixture.ts";

const FIXTURE_URL = new URL("../../../apps/cli/test/stored-formats/format-1.json", import.meta.url);
const { commands } = JSON.parse(readFileSync(FIXTURE_URL, "utf8"));
const { retention } = Config.parse({});
const migration = { fallbacks: ["backup/model"] };

async function loadFormat1() {
  const { url, prefix: name } = await getSharedRedis();
  const prefix = `${name.replace(/:$/, "")}:`;
  const redis = new Redis(url);
  deferCleanup(() => redis.disconnect());
  for (const [command, key, ...args] of commands) await redis.call(command, key.replace("{errand}:", prefix), ...args);

  async function readAllData() {
    const readers = {
      string: (key) => redis.get(key),
      hash: (key) => redis.hgetall(key),
      list: (key) => redis.lrange(key, 0, -1),
      set: async (key) => (await redis.smembers(key)).sort(),
      zset: (key) => redis.zrange(key, 0, -1),
      stream: (key) => redis.xrange(key, "-", "+"),
    };
    const data = {};
    for (const key of await redis.keys(`${prefix}*`))
      data[key.slice(prefix.length)] = await readers[await redis.type(key)](key);
    return data;
  }
  return { db: { redis, prefix }, storeOptions: { url, prefix, retention }, readAllData };
}

async function getMigratedData() {
  const { db, readAllData } = await loadFormat1();
  await runMigrations(db, migration);
  return readAllData();
}

/** A connection that fails every command from the one with this index on, as a killed process would. */
function createInterruptedDb({ redis, prefix }, failingIndex) {
  const connection = redis.duplicate();
  deferCleanup(() => connection.disconnect());
  const sendCommand = connection.sendCommand.bind(connection);
  let scriptCount = 0;
  connection.sendCommand = (command, stream) => {
    if (!command.name.startsWith("eval") || scriptCount++ < failingIndex) return sendCommand(command, stream);
    command.reject(new Error("Interrupted"));
    return command.promise;
  };
  return new Promise((resolve) => connection.once("ready", () => resolve({ redis: connection, prefix })));
}

test("a migration that is interrupted after any command and started again gives the same data", async () => {
  const expected = await getMigratedData();
  expect([expected.format, expected.migrating]).toEqual([String(FORMAT_VERSION), undefined]);

  let interruptionCount = 0;
  for (let wasInterrupted = true; wasInterrupted; interruptionCount++) {
    const { db, readAllData } = await loadFormat1();
    wasInterrupted = await runMigrations(await createInterruptedDb(db, interruptionCount), migration).then(
      () => false,
      () => true,
    );
    await runMigrations(db, migration);
    expect(await readAllData()).toEqual(expected);
  }
  // One to begin, one to list, two for each of three runs, one to finish and one to record that.
  expect(interruptionCount).toBe(11);
});

test("processes that migrate at the same time give the same data as one", async () => {
  const { storeOptions, readAllData } = await loadFormat1();
  const stores = await Promise.all([1, 2, 3, 4].map(() => openStore({ ...storeOptions, migration })));
  for (const store of stores) await store.close();
  expect(await readAllData()).toEqual(await getMigratedData());
});

test("a process that is overtaken after any command by one that finishes the migration also finishes", async () => {
  const expected = await getMigratedData();
  for (let delayedIndex = 0; delayedIndex < 10; delayedIndex++) {
    const { db, readAllData } = await loadFormat1();
    const connection = db.redis.duplicate();
    deferCleanup(() => connection.disconnect());
    await connection.ping();
    const sendCommand = connection.sendCommand.bind(connection);
    let scriptCount = 0;
    let otherMigration: Promise<void> | undefined;
    connection.sendCommand = (command, stream) => {
      if (!command.name.startsWith("eval") || scriptCount++ < delayedIndex) return sendCommand(command, stream);
      otherMigration ??= runMigrations(db, migration);
      return otherMigration.then(() => sendCommand(command, stream));
    };
    await runMigrations({ ...db, redis: connection }, migration);
    expect(otherMigration).toBeDefined();
    expect(await readAllData()).toEqual(expected);
  }
});

test("without permission to migrate, older data is left unchanged", async () => {
  const { storeOptions, readAllData } = await loadFormat1();
  const before = await readAllData();
  await expect(openStore(storeOptions)).rejects.toThrow(MigrationRequiredError);
  expect(await readAllData()).toEqual(before);
});

test("a migrated run has the config's fallbacks in its spec and a typed due task", async () => {
  const data = await getMigratedData();
  const runs = data["index:runs"].map((runId) => data[runId]);
  expect(runs.map(({ status, due_task }) => [status, due_task])).toEqual([
    ["succeeded", "expire_run"],
    ["waiting", "expire_approval"],
    ["queued", "check_job"],
  ]);
  for (const { spec } of runs) expect(spec).toContain('"fallbacks":["backup/model"]');
});
