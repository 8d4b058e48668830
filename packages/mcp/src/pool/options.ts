import type { Connection } from "@errand/protocol";
import type { FetchLike } from "@modelcontextprotocol/client";
import type { SecretSource } from "../secrets/find-secrets.ts";
import type { TokenProvider } from "../server-access.ts";

export interface McpPoolOptions {
  fetch: FetchLike;
  /** For connections created through the API. */
  guardedFetch: FetchLike;
  maxChildren: number;
  /** The child processes that may outlive the turn that started them, in addition. Defaults to `maxChildren`. */
  maxHeldChildren?: number;
  /** The same for sessions over HTTP. Defaults to 1,000. */
  maxHeldRemoteSessions?: number;
  /** The idle timeout of a session that no run owns. */
  idleMs: number;
  /** Their secrets are redacted from the text of every server, as are those of each connection that the pool sees. */
  secretSources?: readonly SecretSource[];
  /** Absolute paths of files and directories. A call with an argument that resolves to one is denied. */
  protectedPaths?: readonly string[];
  log: Record<"debug" | "warn", (fields: object, message: string) => void>;
  /** For connections with `oauth`. An error named UnauthorizedError from it means that a user must sign in. */
  authProvider?(connection: Connection): TokenProvider;
}
