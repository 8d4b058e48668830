import type { Config } from "@errand/protocol";
import type { Channels } from "./redis/channels.ts";
import type { Connector, RedisConnection } from "./redis/connect.ts";

/** The first argument of every storage operation. */
export interface Db {
  redis: RedisConnection;
  connector: Connector;
  /** Contains the hash tag, so that a script can access every key on a Redis Cluster. */
  prefix: string;
  retention: Config["retention"];
  channels: Channels;
  closed: AbortSignal;
  msSinceOutage(): number;
  onError(error: Error): void;
}
