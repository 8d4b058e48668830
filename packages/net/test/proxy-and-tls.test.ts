import { once } from "node:events";
import { createSecureServer } from "node:http2";
import { connect } from "node:net";
import tls from "node:tls";
import { createCertificate, startHttpServer } from "@errand/testkit";
import { BlockedAddressError, createHttp, isUnsentRequestError } from "../src/index.ts";
import { readProxySettings } from "../src/proxy-settings.ts";
import { mockDns } from "./mock-dns.ts";

let pem;
let httpsServer;
let httpServer;
let proxy;
let tunnelTargets;
let http;

beforeAll(async () => {
  pem = await createCertificate("service.test");
  const echoHost = (request, response) => response.end(request.headers.host);
  httpsServer = createSecureServer({ key: pem, cert: pem, allowHTTP1: true }, (request, response) => {
    response.end(request.url === "/version" ? request.httpVersion : request.headers.host);
  }).listen(0, "127.0.0.1");
  await once(httpsServer, "listening");
  httpServer = await startHttpServer(echoHost);
  proxy = await startHttpServer(({ url }, response) => response.end(`proxied ${url}`));
  proxy.server.on("connect", ({ url, headers }, socket) => {
    tunnelTargets.push(url);
    if (headers["proxy-authorization"] !== `Basic ${btoa("me:pw")}`) return socket.end("HTTP/1.1 407 No\r\n\r\n");
    const target = connect(Number(url.split(":").at(-1)), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket.pipe(target).pipe(socket);
    socket.on("error", () => target.destroy());
    target.on("error", () => socket.destroy());
  });
});
afterAll(() => Promise.all([httpServer.close(), proxy.close(), httpsServer[Symbol.asyncDispose]()]));
beforeEach(() => {
  tunnelTargets = [];
  mockDns(() => ["127.0.0.1"]);
});
afterEach(() => {
  jest.restoreAllMocks();
  return http?.close();
});

/** Has the effect of NODE_EXTRA_CA_CERTS, which Node reads only at startup. */
function trustCertificate() {
  const originalConnect = tls.connect;
  jest.spyOn(tls, "connect").mockImplementation((options) => originalConnect({ ...options, ca: pem }));
}
const getHttpsHost = (name = "service.test") => `${name}:${httpsServer.address().port}`;
const createProxyEnv = (credentials = "me:pw") => ({ HTTP_PROXY: `http://${credentials}@127.0.0.1:${proxy.port}` });
async function fetchText(url, options) {
  http = createHttp({ env: {}, ...options });
  return (await http.fetch(url)).text().finally(() => http.close());
}

describe.each([
  ["directly", () => ({})],
  ["under the guard", () => ({ guard: { allow: ["127.0.0.1"] } })],
  ["through a proxy", () => ({ env: createProxyEnv() })],
  ["through a proxy under the guard", () => ({ env: createProxyEnv(), guard: { allow: ["127.0.0.1"] } })],
])("TLS %s", (_, getOptions) => {
  test("reaches a trusted server", async () => {
    trustCertificate();
    expect(await fetchText(`https://${getHttpsHost()}`, getOptions())).toBe(getHttpsHost());
  });

  test("uses HTTP/1.1 with a server that prefers HTTP/2", async () => {
    trustCertificate();
    expect(await fetchText(`https://${getHttpsHost()}/version`, getOptions())).toBe("1.1");
  });

  test("sends nothing to an untrusted one", async () => {
    const error = await fetchText(`https://${getHttpsHost()}`, getOptions()).catch((error) => error);
    expect([error.code, isUnsentRequestError(error)]).toEqual(["DEPTH_ZERO_SELF_SIGNED_CERT", true]);
  });

  test("sends nothing to one with another name", async () => {
    trustCertificate();
    const error = await fetchText(`https://${getHttpsHost("other.test")}`, getOptions()).catch((error) => error);
    expect([error.code, isUnsentRequestError(error)]).toEqual(["ERR_TLS_CERT_ALTNAME_INVALID", true]);
  });
});

describe("a proxy", () => {
  test("receives plain HTTP with an absolute URL", async () => {
    const url = `http://service.test:${httpServer.port}/a?b`;
    expect(await fetchText(url, { env: createProxyEnv() })).toBe(`proxied ${url}`);
  });

  test("receives the checked address and not the name under the guard", async () => {
    const host = `service.test:${httpServer.port}`;
    expect(await fetchText(`http://${host}`, { env: createProxyEnv(), guard: { allow: ["127.0.0.1"] } })).toBe(host);
    expect(tunnelTargets).toEqual([`127.0.0.1:${httpServer.port}`]);
  });

  test("receives no request for a blocked address", async () => {
    const blocked = fetchText(`https://${getHttpsHost()}`, { env: createProxyEnv(), guard: { allow: [] } });
    await expect(blocked).rejects.toBeInstanceOf(BlockedAddressError);
    expect(tunnelTargets).toEqual([]);
  });

  test("that rejects the tunnel leaves the request unsent", async () => {
    const error = await fetchText(`https://${getHttpsHost()}`, { env: createProxyEnv("me:wrong") }).catch(
      (error) => error,
    );
    expect([error.message, isUnsentRequestError(error)]).toEqual([expect.stringContaining("407"), true]);
  });

  test.each([
    ["http://a.test", "http://plain.test:1"],
    ["https://a.test", "http://secure.test:2"],
    ["https://notcorp.test", "http://secure.test:2"],
    ["https://port.test", "http://secure.test:2"],
    ...["corp.test", "a.corp.test", "port.test:8443", "10.2.3.4", "localhost", "127.0.0.1", "[::1]"].map((host) => [
      `https://${host}`,
      undefined,
    ]),
  ])("for %s is %s", (url, expected) => {
    const env = {
      http_proxy: "plain.test:1",
      HTTPS_PROXY: "http://secure.test:2",
      NO_PROXY: ".corp.test, 10.0.0.0/8,port.test:8443,<local>",
    };
    expect(readProxySettings(env)(new URL(url))).toBe(expected);
  });
});
