import { DECODABLE_URL, hasDecodableCredentials } from "@errand/protocol";
import { getDestination, parseHostRule } from "./host-rules.ts";

/** Never proxied, because a proxy would resolve them to its own host. */
const LOOPBACK_HOSTS = ["localhost", "127.0.0.0/8", "::1"];

class ProxySettingError extends Error {
  override name = "ProxySettingError";
}

/** Reads HTTP_PROXY, HTTPS_PROXY and NO_PROXY, in upper or lower case. Returns a function from a URL to its proxy. */
export function readProxySettings(env: NodeJS.ProcessEnv): (url: URL) => string | undefined {
  const readVariable = (name: string) => env[name.toLowerCase()] || env[name] || undefined;
  const readProxyUri = (name: string) => {
    const value = readVariable(name);
    const uri = value && (value.includes("://") ? value : `http://${value}`);
    // The message omits the value, which may contain a password.
    if (uri && !URL.canParse(uri)) throw new ProxySettingError(`${name} is not a URL`);
    if (uri && !hasDecodableCredentials(uri)) throw new ProxySettingError(`${name} must be ${DECODABLE_URL}`);
    return uri;
  };
  const httpProxyUri = readProxyUri("HTTP_PROXY");
  const httpsProxyUri = readProxyUri("HTTPS_PROXY") ?? httpProxyUri;
  const noProxyEntries = readVariable("NO_PROXY")?.split(/[\s,]+/) ?? [];
  if (!httpsProxyUri || noProxyEntries.includes("*")) return () => undefined;

  const bypassRules = [...LOOPBACK_HOSTS, ...noProxyEntries]
    .map((entry) => entry.replace(/^\*?\./, ""))
    .flatMap((entry) => [parseHostRule(entry), parseHostRule(`*.${entry}`)]);
  return (url) => {
    const destination = getDestination(url);
    if (bypassRules.some((rule) => rule?.(destination))) return undefined;
    return url.protocol === "https:" ? httpsProxyUri : httpProxyUri;
  };
}
