import dns, { type LookupAddress } from "node:dns";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { BlockedAddressError } from "./errors.ts";
import { type Destination, getDestination, parseHostRule } from "./host-rules.ts";

const GLOBAL_V6 = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
/** Azure's host agent has an address in public address space. */
const AZURE_WIRE_SERVER = "168.63.129.16";
const LOOKUP_TIMEOUT_MS = 2000;

function isPublicAddress(address: ipaddr.IPv4 | ipaddr.IPv6): boolean {
  if (address instanceof ipaddr.IPv4) return address.range() === "unicast" && String(address) !== AZURE_WIRE_SERVER;
  // An IPv6-only network reaches all of IPv4 through this prefix, so the embedded address is checked.
  if (address.match(NAT64)) return isPublicAddress(ipaddr.fromByteArray(address.toByteArray().slice(12)));
  return address.match(GLOBAL_V6) && address.range() === "unicast";
}

export interface AddressGuard {
  /** Whether an entry of `allow` matches `destination`, without a DNS lookup. */
  isAllowlisted(destination: Destination): boolean;
  /** Returns the permitted addresses of `destination`. Throws BlockedAddressError if there is none. */
  resolve(destination: Destination): Promise<[LookupAddress, ...LookupAddress[]]>;
}

export function createAddressGuard(allow: readonly string[]): AddressGuard {
  const rules = allow.map((entry) => {
    const rule = parseHostRule(entry);
    if (rule) return rule;
    throw new Error(`network.allow: ${JSON.stringify(entry)} is not a host name, an address or a CIDR`);
  });
  const isAllowlisted = (destination: Destination) => rules.some((rule) => rule(destination));
  return {
    isAllowlisted,
    async resolve({ host, port }) {
      const family = isIP(host);
      const addresses = family ? [{ address: host, family }] : await dns.promises.lookup(host, { all: true });
      const [firstAddress, ...otherAddresses] = isAllowlisted({ host, port })
        ? addresses
        : addresses.filter(
            ({ address }) => isPublicAddress(ipaddr.process(address)) || isAllowlisted({ host: address, port }),
          );
      if (firstAddress) return [firstAddress, ...otherAddresses];
      // The message omits the resolved addresses, which would disclose the internal network to the caller.
      const reason = `${host} ${family ? "is" : "resolves to"} a private or reserved address`;
      throw new BlockedAddressError(`${reason}. To reach it, add it to network.allow in Errand's config.`);
    },
  };
}

/**
 * Throws BlockedAddressError if a guarded client would block `url`. A host name that does not resolve within
 * `LOOKUP_TIMEOUT_MS` is accepted: the DNS failure may be transient, and the guard checks again at connect time.
 */
export async function checkUrl(url: string | URL, allow: readonly string[]): Promise<void> {
  const target = new URL(url);
  if (!/^https?:$/.test(target.protocol)) {
    throw new BlockedAddressError(`The URL scheme must be http: or https:, not ${target.protocol}`);
  }
  const guard = createAddressGuard(allow);
  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(resolve, LOOKUP_TIMEOUT_MS);
    guard
      .resolve(getDestination(target))
      .then(
        () => resolve(),
        (error) => (error instanceof BlockedAddressError ? reject(error) : resolve()),
      )
      .finally(() => clearTimeout(timer));
  });
}
