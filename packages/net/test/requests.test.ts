import { getEventListeners } from "node:events";
import { text } from "node:stream/consumers";
import { findFreePort, startHttpServer, waitUntil } from "@errand/testkit";
import { createHttp, isUnsentRequestError, parseRetryAfterMs } from "../src/index.ts";

const http = createHttp({ env: {} });
const servers = [];
afterAll(() => Promise.all([http, ...servers].map((resource) => resource.close())));

async function startServer(handleRequest) {
  const requests = [];
  const server = await startHttpServer(async (request, response) => {
    const { method, url, headers, socket } = request;
    requests.push({ method, url, headers, socket, body: await text(request) });
    handleRequest(response, request, requests.length);
  });
  servers.push(server);
  return { ...server, requests };
}
const captureError = (promise) => promise.then(() => "no error").catch((error) => error);

describe("as a fetch", () => {
  test("accepts every form of URL, headers and body, over one socket", async () => {
    const { url, requests } = await startServer((response) => response.end());
    const sendPost = async (input, init) => (await http.fetch(input, { method: "post", ...init })).text();
    await sendPost(`${url}/a?b=c#d`, { body: "é", headers: { "X-A": "1" } });
    await sendPost(new URL(url), { body: new URLSearchParams({ a: "b c" }), headers: new Headers({ "x-a": "2" }) });
    await sendPost(url, { body: new TextEncoder().encode("..bytes").subarray(2), headers: [["x-a", "3"]] });
    await sendPost(new Request(url, { method: "POST", body: "request", headers: { "x-a": "4" } }));
    expect(requests.map(({ method, url, body, headers }) => [method, url, body, headers["x-a"]])).toEqual([
      ["POST", "/a?b=c", "é", "1"],
      ["POST", "/", "a=b+c", "2"],
      ["POST", "/", "bytes", "3"],
      ["POST", "/", "request", "4"],
    ]);
    expect(requests[1].headers["content-type"]).toMatch("x-www-form-urlencoded");
    expect(new Set(requests.map(({ socket }) => socket)).size).toBeLessThanOrEqual(2);
  });

  test("returns a Response", async () => {
    const { url } = await startServer((response) => {
      response.writeEarlyHints({ link: "</a>; rel=preload" });
      response.writeHead(418, "Teapot", { "x-many": ["a", "b"] }).end('\uFEFF{"a":1}');
    });
    const response = await http.fetch(url);
    expect(response).toBeInstanceOf(Response);
    expect([response.status, response.statusText, response.ok, response.url]).toEqual([
      418,
      "Teapot",
      false,
      `${url}/`,
    ]);
    expect(new Headers(response.headers).get("X-Many")).toBe("a, b");
    expect(response.headers.get("constructor")).toBeNull();
    expect(await response.clone().text()).toBe('{"a":1}');
    expect(await response.json()).toEqual({ a: 1 });
    await expect(response.text()).rejects.toThrow();
  });

  test("accepts a status line and header bytes that the Response constructor rejects", async () => {
    const { url } = await startServer((response) => {
      response.socket.end("HTTP/1.1 999 Denied ✗\r\nx-note: ✗\r\ncontent-length: 2\r\n\r\nno");
    });
    const response = await http.fetch(url);
    expect([response.status, response.ok, await response.text()]).toEqual([599, false, "no"]);
    expect(response.headers.has("x-note")).toBe(true);
  });

  test("converts credentials in the URL to Basic authentication", async () => {
    const { port, requests } = await startServer((response) => response.end());
    const response = await http.fetch(`http://me:p%40ss@127.0.0.1:${port}/`);
    expect(requests[0].headers.authorization).toBe(`Basic ${btoa("me:p@ss")}`);
    expect(response.url).not.toMatch("me:");
  });
});

describe("failures", () => {
  test("a refused connection is an unsent request, also when wrapped in another error", async () => {
    const error = await captureError(http.fetch(`http://127.0.0.1:${await findFreePort()}/secret`, { method: "POST" }));
    expect(error).toMatchObject({ code: "ECONNREFUSED", message: expect.not.stringContaining("secret") });
    expect(isUnsentRequestError(new Error("wrapped", { cause: error }))).toBe(true);
  });

  test("a header with a line break is rejected before sending", async () => {
    const { url, requests } = await startServer((response) => response.end());
    expect(isUnsentRequestError(await captureError(http.fetch(url, { headers: { a: "b\r\nc: d" } })))).toBe(true);
    expect(requests).toEqual([]);
  });

  test("a POST whose socket closes may have been sent, and is not retried", async () => {
    const { url, requests } = await startServer((response) => response.destroy());
    const error = await captureError(http.fetch(url, { method: "POST", body: "write" }));
    expect([error.code, isUnsentRequestError(error), requests.length]).toEqual(["UND_ERR_SOCKET", false, 1]);
  });

  test("a GET whose socket closes is retried once", async () => {
    const { url } = await startServer((response, _, count) =>
      count === 1 ? response.destroy() : response.end("again"),
    );
    expect(await (await http.fetch(url)).text()).toBe("again");
  });

  test("a socket that the server closed while idle is not used", async () => {
    const { url, server, requests } = await startServer((response) => response.end("ok"));
    for (let round = 0; round < 20; round++) {
      expect(await (await http.fetch(url, { method: "POST" })).text()).toBe("ok");
      server.closeIdleConnections();
      await waitUntil(() => requests.at(-1).socket.closed, { intervalMs: 1 });
    }
    expect(requests).toHaveLength(20);
  });

  test("one signal aborts many requests with its reason, through one listener", async () => {
    const { url, requests } = await startServer(() => {});
    const controller = new AbortController();
    const errorPromises = Array.from({ length: 30 }, () =>
      captureError(http.fetch(url, { signal: controller.signal })),
    );
    await waitUntil(() => requests.length === 30);
    expect(getEventListeners(controller.signal, "abort")).toHaveLength(1);
    controller.abort("enough");
    expect(new Set(await Promise.all(errorPromises))).toEqual(new Set(["enough"]));
    await waitUntil(() => requests.every(({ socket }) => socket.destroyed));
    expect(await captureError(http.fetch(url, { signal: controller.signal }))).toBe("enough");
  });

  test("a finished request leaves no listener on its signal", async () => {
    const { url } = await startServer((response) => response.end("ok"));
    const { signal } = new AbortController();
    await (await http.fetch(url, { signal })).text();
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });

  test("a request aborted while connecting is not sent later", async () => {
    const { url, server, requests } = await startServer((response) => response.end());
    const controller = new AbortController();
    let connectionCount = 0;
    server.on("connection", () => connectionCount++);
    const errorPromise = captureError(http.fetch(url, { method: "POST", signal: controller.signal }));
    queueMicrotask(() => controller.abort("early"));
    expect(await errorPromise).toBe("early");
    await waitUntil(() => connectionCount > 0);
    await http.fetch(url);
    expect(requests.map(({ method }) => method)).toEqual(["GET"]);
  });

  test("close() rejects in-flight requests", async () => {
    const { url, requests } = await startServer(() => {});
    const client = createHttp({ env: {} });
    const errorPromise = captureError(client.fetch(url));
    await waitUntil(() => requests.length);
    await client.close();
    expect((await errorPromise).code).toBe("UND_ERR_DESTROYED");
  });
});

describe("redirects", () => {
  const startRedirectServer = (status, location) =>
    startServer((response, { url }) => (url === "/" ? response.writeHead(status, { location }) : response).end("end"));
  const sensitiveRequest = { method: "POST", body: "secret", headers: { authorization: "a", "x-api-key": "b" } };

  test("are not followed when manual or error", async () => {
    const { url, requests } = await startRedirectServer(307, "/next");
    expect((await http.fetch(url, { redirect: "manual" })).status).toBe(307);
    await expect(http.fetch(url, { redirect: "error" })).rejects.toThrow("redirect");
    expect(requests.map(({ url }) => url)).toEqual(["/", "/"]);
  });

  test("keep the request within an origin", async () => {
    const { url, requests } = await startRedirectServer(308, "/next");
    expect((await http.fetch(url, sensitiveRequest)).redirected).toBe(true);
    expect(requests[1]).toMatchObject({ ...sensitiveRequest, url: "/next" });
  });

  test("do not send a streamed body twice", async () => {
    const { url, requests } = await startRedirectServer(307, "/next");
    const init = { method: "POST", body: new Blob(["once"]).stream(), duplex: "half" };
    await expect(http.fetch(url, init)).rejects.toThrow("streamed");
    expect(requests).toMatchObject([{ body: "once" }]);
  });

  test("forward no header or body to another origin", async () => {
    const otherServer = await startServer((response) => response.end());
    await http.fetch((await startRedirectServer(302, otherServer.url)).url, sensitiveRequest);
    await expect(http.fetch((await startRedirectServer(307, otherServer.url)).url, sensitiveRequest)).rejects.toThrow(
      "another origin",
    );
    expect(otherServer.requests).toMatchObject([{ method: "GET", body: "" }]);
    expect(Object.keys(otherServer.requests[0].headers).join()).not.toMatch(/authorization|x-api-key/);
  });

  test("to an unreachable origin do not count as unsent", async () => {
    const { url } = await startRedirectServer(303, `http://127.0.0.1:${await findFreePort()}`);
    const error = await captureError(http.fetch(url, sensitiveRequest));
    expect([error.code, isUnsentRequestError(error)]).toEqual(["ECONNREFUSED", false]);
  });

  test("are limited to 10", async () => {
    await expect(http.fetch((await startRedirectServer(302, "/")).url)).rejects.toThrow("more than 10");
  });
});

test("Retry-After is parsed as seconds or a date", () => {
  const parseHeader = (value) => parseRetryAfterMs(new Headers({ "retry-after": value }));
  expect(["2", "0.5", "-1", "soon", ""].map(parseHeader)).toEqual([2000, 500, 0, undefined, undefined]);
  expect(parseHeader(new Date(Date.now() + 3_600_000).toUTCString())).toBeGreaterThan(3_500_000);
});
