import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/** A host name, or an address without brackets. */
export interface Destination {
  host: string;
  port: number;
}

export type HostRule = (destination: Destination) => boolean;

export function getDestination(url: URL): Destination {
  return {
    host: url.hostname.replace(/^\[|[\].]$/g, ""),
    port: Number(url.port) || (url.protocol === "https:" ? 443 : 80),
  };
}

export const formatOrigin = ({ host, port }: Destination, protocol = "http:"): string =>
  `${protocol}//${isIP(host) === 6 ? `[${host}]` : host}:${port}`;

/** Parses `host`, `*.domain`, an address or a CIDR; all but a CIDR may end in `:port`. Otherwise undefined. */
export function parseHostRule(entry: string): HostRule | undefined {
  const [, hostPart = entry, requiredPort] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
  const pattern = hostPart.toLowerCase().replace(/^\[|[\].]$/g, "");
  const matchesHost = isIP(pattern.split("/")[0] ?? "") ? createAddressMatcher(pattern) : createNameMatcher(pattern);
  return matchesHost && (({ host, port }) => (!requiredPort || port === Number(requiredPort)) && matchesHost(host));
}

function createAddressMatcher(pattern: string): ((host: string) => boolean) | undefined {
  const cidr = pattern.includes("/")
    ? pattern
    : `${ipaddr.process(pattern)}/${ipaddr.process(pattern).toByteArray().length * 8}`;
  if (!ipaddr.isValidCIDR(cidr)) return undefined;
  const [network, prefixLength] = ipaddr.parseCIDR(cidr);
  return (host) => {
    if (!isIP(host)) return false;
    const address = ipaddr.process(host);
    return address.kind() === network.kind() && address.match(network, prefixLength);
  };
}

function createNameMatcher(pattern: string): ((host: string) => boolean) | undefined {
  // A numeric last label is a mistyped address, and as a suffix it would match addresses.
  if (!/^(\*\.)?[\w.-]+$/.test(pattern) || /(^|\.)\d+$/.test(pattern)) return undefined;
  return pattern.startsWith("*.") ? (host) => host.endsWith(pattern.slice(1)) : (host) => host === pattern;
}
