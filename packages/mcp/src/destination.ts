import { hash } from "node:crypto";
import { type Connection, type ServerConfig, toCanonicalJson } from "@errand/protocol";
import { applyPreset } from "./presets/index.ts";

/** Matches the version in a package specifier such as `@scope/name@1.2.3`. */
const PACKAGE_VERSION_PATTERN = /(?<=.)@\d[\w.+-]*$/;

const hashesByConfig = new WeakMap<ServerConfig, string>();

/** Identifies the server and the account that a call reaches. It is the same on every worker and after a restart. */
export function getDestination({ origin, id, revision, server }: Connection): string {
  return origin === "api" ? `${id}.${revision}` : hashesByConfig.getOrInsertComputed(server, hashServerConfig);
}

function hashServerConfig(config: ServerConfig): string {
  const { url, command = null, args = [], cwd = ".", env = {}, headers = {} } = applyPreset(config).server;
  const settings = {
    url: url === undefined ? null : (URL.parse(url)?.href ?? url),
    command,
    // Without `config.args` they are the preset's, and a release of Errand may pin another version.
    args: config.args ?? args.map((arg) => arg.replace(PACKAGE_VERSION_PATTERN, "")),
    cwd,
    env,
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
  };
  return hash("sha256", toCanonicalJson(settings), "base64url");
}
