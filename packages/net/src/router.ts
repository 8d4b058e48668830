import type { LookupFunction } from "node:net";
import { Agent, buildConnector, type Dispatcher, ProxyAgent } from "undici";
import type { AddressGuard } from "./guard.ts";
import { formatOrigin, getDestination } from "./host-rules.ts";
import { readProxySettings } from "./proxy-settings.ts";

// One request per socket, so that a socket error leaves the outcome of at most one write unknown. With HTTP/2, undici
// also requeues requests after a GOAWAY frame.
const HTTP1_ONLY = { allowH2: false };

// An idle socket is closed after 4 s, or 2 s before the server's keep-alive timeout, and always before the 60 s idle
// timeout of load balancers. A request sent on a closing socket would be a write with an unknown outcome.
const AGENT_OPTIONS = {
  ...HTTP1_ONLY,
  keepAliveTimeout: 4000,
  keepAliveTimeoutThreshold: 2000,
  keepAliveMaxTimeout: 30_000,
};

// undici closes a socket if the response arrives while the request waits for a drain, which over TLS starts at 16 KB.
const SOCKET_OPTIONS = { ...HTTP1_ONLY, autoSelectFamily: true, highWaterMark: 256 * 1024 };

export interface DispatchTarget {
  dispatcher: Dispatcher;
  origin: string;
}

/** Selects a direct or proxied connection for a URL and, with an address guard, the address to connect to. */
export interface Router {
  getTarget(url: URL): DispatchTarget | Promise<DispatchTarget>;
  close(): Promise<void>;
}

export function createRouter(env: NodeJS.ProcessEnv, guard?: AddressGuard): Router {
  const getProxyUri = readProxySettings(env);
  const connect = guard ? createGuardedConnector(guard) : buildConnector(SOCKET_OPTIONS);
  const directAgent = new Agent({ ...AGENT_OPTIONS, connect });
  const proxyAgents = new Map<string, ProxyAgent>();

  // Only a tunnel lets the address differ from the Host header, so with a guard plain HTTP is tunnelled too.
  const createProxyAgent = (uri: string) =>
    new ProxyAgent({ ...AGENT_OPTIONS, uri, proxyTls: HTTP1_ONLY, proxyTunnel: guard !== undefined });

  function assertOpen(): void {
    if (directAgent.destroyed) throw new Error("the client is closed");
  }

  async function getProxyTarget(proxyUri: string, url: URL): Promise<DispatchTarget> {
    const origin = guard ? await resolvePinnedOrigin(url, guard) : url.origin;
    assertOpen();
    return { dispatcher: proxyAgents.getOrInsertComputed(proxyUri, createProxyAgent), origin };
  }

  return {
    getTarget(url) {
      assertOpen();
      const proxyUri = getProxyUri(url);
      return proxyUri ? getProxyTarget(proxyUri, url) : { dispatcher: directAgent, origin: url.origin };
    },
    async close() {
      await Promise.all([directAgent, ...proxyAgents.values()].map((agent) => agent.destroy()));
    },
  };
}

/** The socket connects to exactly the addresses that `guard` checked, which prevents DNS rebinding. */
function createGuardedConnector(guard: AddressGuard): buildConnector.connector {
  return (options, callback) => {
    guard
      .resolve(getDestination(new URL(`${options.protocol}//${options.host}`)))
      .then((addresses) => {
        const lookup: LookupFunction = (_host, _options, onResolved) => process.nextTick(onResolved, null, addresses);
        buildConnector({ ...SOCKET_OPTIONS, lookup, maxCachedSessions: 0 })(options, callback);
      })
      .catch((error) => callback(error, null));
  };
}

/** A proxy would resolve the host name again, so it receives the checked address instead. */
async function resolvePinnedOrigin(url: URL, guard: AddressGuard): Promise<string> {
  const destination = getDestination(url);
  if (guard.isAllowlisted(destination)) return url.origin;
  const addresses = await guard.resolve(destination);
  const { address } = addresses.find(({ family }) => family === 4) ?? addresses[0];
  return formatOrigin({ host: address, port: destination.port }, url.protocol);
}
