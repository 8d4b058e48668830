import { once } from "node:events";
import { createServer } from "node:https";
import tls from "node:tls";
import { createCertificate, findFreePort, startHttpServer, waitUntil } from "@errand/testkit";
import { createHttp, RequestTimeoutError } from "../src/index.ts";
import { createRouter } from "../src/router.ts";

let http;
let server;
let sockets;
/** The responses to /pending, which the test ends. */
let pendingResponses;

beforeEach(async () => {
  http = createHttp({ env: {} });
  sockets = new Set();
  pendingResponses = [];
  server = await startHttpServer((request, response) => {
    sockets.add(request.socket);
    if (request.url.startsWith("/pending")) pendingResponses.push(response);
    else if (request.url === "/drop") request.socket.destroy();
    else response.setHeader("connection", request.url === "/close" ? "close" : "keep-alive").end(request.url);
  });
});
afterEach(() => Promise.all([http.close(), server.close()]));

const sendPost = (path, init) =>
  http
    .fetch(server.url + path, { method: "POST", ...init })
    .then((response) => response.text())
    .catch((error) => error);
const repeatRequest = (count, sendRequest) => Array.from({ length: count }, (_, index) => sendRequest(index));

test("a second burst uses the sockets of the first", async () => {
  for (const _burst of [1, 2]) {
    const resultPromises = repeatRequest(50, (index) => sendPost(`/pending/${index}`));
    await waitUntil(() => pendingResponses.length === 50);
    for (const response of pendingResponses.splice(0)) response.end(response.req.url);
    expect(await Promise.all(resultPromises)).toEqual(repeatRequest(50, (index) => `/pending/${index}`));
    await new Promise(setImmediate);
  }
  expect(sockets.size).toBe(50);
});

test("no request waits behind another, whatever the outcome of earlier requests", async () => {
  const scenarios = [
    () => sendPost("/"),
    () => sendPost("/close"),
    () => sendPost("/drop"),
    () => sendPost("/", { headers: { bad: "a\nb" } }),
    () => sendPost("/", { signal: AbortSignal.timeout(0) }),
  ];
  for (const [round, scenario] of [...scenarios, ...scenarios].entries()) {
    await Promise.all(repeatRequest(3, scenario));
    repeatRequest(5, () => sendPost("/pending"));
    await waitUntil(() => pendingResponses.length === 5 * (round + 1));
  }
  expect(await sendPost("/last")).toBe("/last");
});

test("sockets that the server has closed are not used again", async () => {
  await Promise.all(repeatRequest(5, () => sendPost("/")));
  await Promise.all([...sockets].map((socket) => new Promise((resolve) => socket.on("close", resolve).end())));
  expect(await Promise.all(repeatRequest(5, () => sendPost("/again")))).toEqual(repeatRequest(5, () => "/again"));
});

test("a shared signal aborts only the requests that are in flight", async () => {
  const controller = new AbortController();
  const resultPromises = repeatRequest(9, (index) =>
    sendPost(index % 2 ? "/pending" : "/", { signal: controller.signal }),
  );
  await Promise.all([
    waitUntil(() => pendingResponses.length === 4),
    ...resultPromises.filter((_, index) => index % 2 === 0),
  ]);
  controller.abort("stopped");
  expect(await Promise.all(resultPromises)).toEqual(repeatRequest(9, (index) => (index % 2 ? "stopped" : "/")));
});

test("timeoutMs covers the body too", async () => {
  const resultPromise = sendPost("/pending", { timeoutMs: 300 });
  await waitUntil(() => pendingResponses.length === 1);
  pendingResponses[0].write("the start");
  expect(await resultPromise).toBeInstanceOf(RequestTimeoutError);
});

test("close() rejects in-flight and later requests", async () => {
  const resultPromise = sendPost("/pending");
  await waitUntil(() => pendingResponses.length === 1);
  await http.close();
  expect((await resultPromise).message).toMatch("failed");
  expect((await sendPost("/")).message).toMatch("the client is closed");
});

test("no socket or request is left pending after an invalid request, a connection error or a close", async () => {
  const pem = await createCertificate("other.test");
  const httpsServer = createServer({ key: pem, cert: pem }).listen(0, "127.0.0.1");
  await once(httpsServer, "listening");
  const originalConnect = tls.connect;
  const connectSpy = jest
    .spyOn(tls, "connect")
    .mockImplementation((options) => originalConnect({ ...options, ca: pem }));
  const router = createRouter({});
  const { dispatcher } = router.getTarget(new URL(server.url));
  const sendRequest = (origin, options) =>
    dispatcher.request({ origin, path: "/close", method: "POST", ...options }).then(
      ({ body }) => body.text(),
      ({ code }) => code,
    );
  try {
    expect(await sendRequest(server.url, { headers: { bad: "a\nb" } })).toBe("UND_ERR_INVALID_ARG");
    expect(await sendRequest(`http://127.0.0.1:${await findFreePort()}`)).toBe("ECONNREFUSED");
    const httpsOrigin = `https://127.0.0.1:${httpsServer.address().port}`;
    expect(await sendRequest(httpsOrigin, { servername: "wrong.test" })).toBe("ERR_TLS_CERT_ALTNAME_INVALID");
    expect(await sendRequest(server.url)).toBe("/close");
    await waitUntil(() => Object.values(dispatcher.stats).every(({ connected, size }) => !connected && !size));
  } finally {
    connectSpy.mockRestore();
    httpsServer.close();
    await router.close();
  }
});
