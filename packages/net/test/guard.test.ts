import { startHttpServer } from "@errand/testkit";
import { BlockedAddressError, checkUrl, createHttp, isUnsentRequestError } from "../src/index.ts";
import { mockDns } from "./mock-dns.ts";

const DNS_RECORDS = { "inside.test": ["10.1.2.3"], "a.corp.test": ["10.1.2.3"], "local.test": ["127.0.0.1"] };
beforeEach(() => mockDns((host) => DNS_RECORDS[host]));
afterEach(() => jest.restoreAllMocks());

describe("checkUrl, which opens no socket", () => {
  test.each([
    ...["127.0.0.1", "2130706433", "0x7f.1", "0177.0.0.1", "127.1", "0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.1.1"],
    ...["169.254.169.254", "100.64.0.1", "168.63.129.16", "192.0.0.192", "198.18.0.1", "224.0.0.1", "255.255.255.255"],
    ...[
      "[::]",
      "[::1]",
      "[::ffff:127.0.0.1]",
      "[::10.0.0.1]",
      "[fe80::1]",
      "[fd00:ec2::254]",
      "[fec0::1]",
      "[ff02::1]",
    ],
    ...["[64:ff9b::10.0.0.1]", "[64:ff9b:1::1]", "[2002:7f00:1::]", "[2001::1]", "inside.test", "INSIDE.test."],
    "public.test@10.0.0.1",
  ])("blocks %s", async (host) => {
    await expect(checkUrl(`http://${host}/`, [])).rejects.toBeInstanceOf(BlockedAddressError);
  });

  test.each(["11.0.0.1", "172.32.0.1", "[2600::1]", "[::ffff:11.0.0.1]", "[64:ff9b::11.0.0.1]", "unresolved.test"])(
    "accepts %s",
    (host) => expect(checkUrl(`https://${host}/`, [])).resolves.toBeUndefined(),
  );

  test.each([
    ["10.1.2.3", "inside.test", "10.1.2.4"],
    ["10.0.0.0/8", "[::ffff:10.9.9.9]", "192.168.0.1"],
    ["Inside.test", "inside.test", "10.1.2.3"],
    ["*.corp.test", "a.corp.test", "inside.test"],
    ["fd00::/8", "[fd00::1]", "[fe80::1]"],
    ["::1", "[::1]", "127.0.0.1"],
    ["127.0.0.1:8080", "local.test:8080", "127.0.0.1:6379"],
  ])("allowing %s permits %s but not %s", async (entry, permittedHost, blockedHost) => {
    await checkUrl(`http://${permittedHost}/`, [entry]);
    await expect(checkUrl(`http://${blockedHost}/`, [entry])).rejects.toThrow("network.allow");
  });

  test("blocks other schemes, and does not disclose resolved addresses", async () => {
    await expect(checkUrl("file:///tmp/a", [])).rejects.toBeInstanceOf(BlockedAddressError);
    await expect(checkUrl("http://inside.test", [])).rejects.not.toThrow("10.1.2.3");
  });

  test.each(["10.0.0.0/33", "http://a.test", "*", "10.0.0", "*.1"])("reports the invalid entry %s", (entry) => {
    expect(() => createHttp({ guard: { allow: [entry] } })).toThrow(`network.allow: "${entry}"`);
  });
});

describe("a guarded client", () => {
  let server;
  let connectionCount;
  let http;
  const createGuardedClient = (...allow) => {
    http = createHttp({ guard: { allow }, env: {} });
    return http;
  };
  beforeEach(async () => {
    connectionCount = 0;
    server = await startHttpServer(({ url, headers }, response) => {
      if (url === "/redirect") response.writeHead(302, { location: server.url });
      response.end(headers.host);
    });
    server.server.on("connection", () => connectionCount++);
  });
  afterEach(() => Promise.all([server.close(), http.close()]));

  test.each(["127.0.0.1", "local.test", "[::ffff:127.0.0.1]"])("does not connect to %s", async (host) => {
    const error = await createGuardedClient()
      .fetch(`http://${host}:${server.port}`)
      .catch((error) => error);
    expect(error).toBeInstanceOf(BlockedAddressError);
    expect([isUnsentRequestError(error), connectionCount]).toEqual([true, 0]);
  });

  test("connects to the address that it checked, without a second lookup", async () => {
    const lookupResults = [["127.0.0.1"]];
    mockDns(() => lookupResults.shift());
    const host = `once.test:${server.port}`;
    expect(await (await createGuardedClient("127.0.0.1").fetch(`http://${host}`)).text()).toBe(host);
  });

  test("blocks a name that resolves to a private address after it was accepted", async () => {
    const url = `http://rebinding.test:${server.port}`;
    await checkUrl(url, []);
    mockDns(() => ["127.0.0.1"]);
    await expect(createGuardedClient().fetch(url)).rejects.toBeInstanceOf(BlockedAddressError);
  });

  test("checks the target of a redirect", async () => {
    const responsePromise = createGuardedClient("local.test").fetch(`http://local.test:${server.port}/redirect`);
    await expect(responsePromise).rejects.toBeInstanceOf(BlockedAddressError);
    expect(isUnsentRequestError(await responsePromise.catch((error) => error))).toBe(false);
  });

  test("counts a name that does not resolve as an unsent request", async () => {
    const error = await createGuardedClient()
      .fetch("http://unresolved.test")
      .catch((error) => error);
    expect([error.code, isUnsentRequestError(error)]).toEqual(["ENOTFOUND", true]);
  });
});
