import { loadLua } from "../load-lua.ts";
import type { RedisConnection } from "./connect.ts";
import { mapRedisErrors, StoreUnavailableError } from "./errors.ts";

type Argument = string | number | Buffer;
type ScriptCommand = (keyCount: number, keys: string[], args: Argument[]) => Promise<unknown>;

/** Returns a function that runs `lua/NAME.lua` on the given keys. The script's text is sent once per connection. */
export function defineKeyedScript<Reply>(name: string) {
  const command = `errand:${name}`;
  const lua = loadLua(name);
  return (redis: RedisConnection, keys: string[], args: Argument[]): Promise<Reply> => {
    if (redis.status !== "ready") return Promise.reject(new StoreUnavailableError("unreachable"));
    const commands = redis as unknown as Record<string, ScriptCommand>;
    if (!(command in commands)) redis.defineCommand(command, { lua });
    return mapRedisErrors((commands[command] as ScriptCommand).call(redis, keys.length, keys, args)) as Promise<Reply>;
  };
}

/** Like `defineKeyedScript`, for a script that derives its keys from the key prefix. */
export function defineScript<Reply>(name: string) {
  const runScript = defineKeyedScript<Reply>(name);
  return (db: { redis: RedisConnection; prefix: string }, args: Argument[] = []): Promise<Reply> =>
    runScript(db.redis, [db.prefix], args);
}
