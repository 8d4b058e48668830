import dns from "node:dns";
import { isIP } from "node:net";

/** Resolves every DNS lookup with `getAddresses`, so that no test queries a real resolver. */
export function mockDns(getAddresses) {
  const lookup = async (host) => {
    const addresses = isIP(host) ? [host] : getAddresses(host);
    if (!addresses) throw Object.assign(new Error(`getaddrinfo ENOTFOUND ${host}`), { code: "ENOTFOUND" });
    return addresses.map((address) => ({ address, family: isIP(address) }));
  };
  jest.spyOn(dns.promises, "lookup").mockImplementation(lookup);
  jest.spyOn(dns, "lookup").mockImplementation((host, options, callback = options) => {
    lookup(host).then(
      (all) => (options.all ? callback(null, all) : callback(null, all[0].address, all[0].family)),
      callback,
    );
  });
}
