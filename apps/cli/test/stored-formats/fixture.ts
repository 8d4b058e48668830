import { Config } from "@errand/protocol";
import { openStore } from "@errand/store";
import { ADMIN_KEY, callTool, replyByStep, startGateway, startMcpServer } from "@errand/testkit";

/** The default model that the released samples were recorded with. */
const SAMPLE_MODEL = "stand-in/flash";

/** The servers and config for recording a fixture and for opening it, which may be years later. */
export async function startEnvironment() {
  const gateway = await startGateway({
    reply: replyByStep(callTool("crm__append", { text: "Café 顧客" }), "Written."),
  });
  const crm = await startMcpServer({ authorize: ({ authorization }) => authorization === "Bearer crm-token" });
  const retentionDays = 36_500;
  const config = {
    model: { ...gateway.config, default: SAMPLE_MODEL, prices: { [SAMPLE_MODEL]: { input: 0.1, output: 0.4 } } },
    servers: { crm: { url: crm.url, headers: { Authorization: "Bearer crm-token" } } },
    network: { allow: ["127.0.0.1"] },
    retention: {
      runs_days: retentionDays,
      journals_days: retentionDays,
      approvals_hours: retentionDays * 24,
      idempotency_hours: retentionDays * 24,
    },
  };
  return { crm, config, close: () => Promise.all([gateway.close(), crm.close()]) };
}

export const getJson = async (url, path, key = ADMIN_KEY) =>
  (await fetch(url + path, { headers: { "x-api-key": key } })).json();

export async function withStore(url, useStore) {
  const store = await openStore({ url, retention: Config.parse({}).retention });
  return useStore(store).finally(store.close);
}

/** Dumps the data as commands, which unlike a snapshot file are readable and load into any version of Redis. */
export async function dumpCommands({ redis, prefix }) {
  const commands = [];
  for (const key of (await redis.keys(`${prefix}*`)).sort()) {
    // Jobs are not part of the format: maintenance replaces any that are missing.
    if (key.startsWith(`${prefix}jobs:`)) continue;
    const readScoresAndMembers = async () =>
      (await redis.zrange(key, 0, -1, "WITHSCORES")).map((_, index, flat) => flat[index ^ 1]);
    const readers = {
      string: async () => [["SET", key, await redis.get(key)]],
      hash: async () => [["HSET", key, ...Object.entries(await redis.hgetall(key)).flat()]],
      list: async () => [["RPUSH", key, ...(await redis.lrange(key, 0, -1))]],
      set: async () => [["SADD", key, ...(await redis.smembers(key))]],
      zset: async () => [["ZADD", key, ...(await readScoresAndMembers())]],
      stream: async () => (await redis.xrange(key, "-", "+")).map(([id, fields]) => ["XADD", key, id, ...fields]),
    };
    commands.push(...(await readers[await redis.type(key)]()));
  }
  return commands;
}
