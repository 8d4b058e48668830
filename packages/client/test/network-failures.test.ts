import { findFreePort, startHttpServer } from "@errand/testkit";
import { createClient } from "../src/index.ts";

let server;
afterEach(() => server?.close());

/** Starts a mock proxy that serves request N with `handlers[N]`, repeating the last handler. */
async function startMockProxy(handlers, options = {}) {
  const requests = [];
  server = await startHttpServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers, receivedAt: performance.now() });
    handlers[Math.min(requests.length, handlers.length) - 1](response);
  });
  return { requests, client: createClient({ url: `${server.url}/errand`, apiKey: "key", ...options }) };
}
const respondWithJson = (body) => (response) =>
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
const respondWithHtml = (status, headers) => (response) =>
  response.writeHead(status, { "content-type": "text/html", ...headers }).end("<p>");
const respondWithTruncatedBody = (response) =>
  response.writeHead(200, { "content-type": "application/json" }).write("{", () => response.destroy());
const RUN = { id: "run_1", status: "queued", warnings: [] };

test("a submission is retried with the same idempotency key, after Retry-After", async () => {
  const { client, requests } = await startMockProxy([
    respondWithHtml(503, { "retry-after": "1" }),
    respondWithTruncatedBody,
    respondWithJson(RUN),
  ]);
  expect(await client.submit({ prompt: "Hello" })).toEqual(RUN);
  expect(requests.map(({ url }) => url)).toEqual(Array(3).fill("/errand/v1/runs"));
  const keys = requests.map(({ headers }) => headers["idempotency-key"]);
  expect(keys).toEqual(Array(3).fill(String(keys[0])));
  expect(requests[1].receivedAt - requests[0].receivedAt).toBeGreaterThan(990);
});

test("a non-idempotent request is retried only after a 429", async () => {
  const { client, requests } = await startMockProxy([respondWithHtml(429), respondWithHtml(502)]);
  await expect(client.call("createKey", { body: { name: "a" } })).rejects.toMatchObject({ status: 502 });
  expect(requests).toHaveLength(2);
});

test("a Retry-After above the maximum is thrown instead of retried", async () => {
  const { client } = await startMockProxy([respondWithHtml(429, { "retry-after": "3600" })]);
  await expect(client.get("run_1")).rejects.toMatchObject({ status: 429, retryAfterS: 3600 });
});

test("a connection error or timeout is `unreachable`, and carries the idempotency key", async () => {
  const unreachableClient = createClient({ url: `http://127.0.0.1:${await findFreePort()}`, retries: 1 });
  await expect(unreachableClient.submit({ prompt: "Hello" })).rejects.toMatchObject({
    code: "unreachable",
    status: 0,
    message: expect.stringContaining("ECONNREFUSED"),
    idempotencyKey: expect.stringMatching(/^\w{32}$/),
  });
  const { client } = await startMockProxy([() => {}], { timeoutMs: 50, retries: 0 });
  await expect(client.get("run_1")).rejects.toThrow("timed out");
});

test.each([
  ["a sign-in page", respondWithHtml(200)],
  ["a proxy's plain OK", (response) => response.writeHead(200, { "content-type": "text/plain" }).end("OK")],
  ["a response with no content type", (response) => response.end("OK")],
  ["an empty response", (response) => response.writeHead(204).end()],
  ["a redirect", respondWithHtml(301, { location: "/v1/runs" })],
])("%s is rejected as unexpected_response", async (_, handler) => {
  const { client } = await startMockProxy([handler, respondWithJson({ data: [] })]);
  await expect(client.submit({ prompt: "Hello" })).rejects.toMatchObject({ code: "unexpected_response" });
});

test("events resume after the last complete event, for every kind of stream failure", async () => {
  const formatEvent = (seq, type = "run.warned") => `id: ${seq}\ndata: ${JSON.stringify({ seq, type })}\n\n`;
  const openEventStream = (response) => response.writeHead(200, { "content-type": "text/event-stream" });
  const { client, requests } = await startMockProxy([
    (response) => openEventStream(response).end(`: keep-alive\n\n${formatEvent(1)}${formatEvent(2).slice(0, -9)}`),
    respondWithHtml(502),
    (response) => openEventStream(response).write("retry: 1000\n\n", () => response.destroy()),
    (response) => openEventStream(response).write(formatEvent(2) + formatEvent(3, "run.ended")),
  ]);
  const seqs = [];
  for await (const { seq } of client.events("run_1")) seqs.push(seq);
  expect(seqs).toEqual([1, 2, 3]);
  expect(requests.map(({ headers }) => headers["last-event-id"])).toEqual(["0", "1", "1", "1"]);
});

test("wait backs off when every poll returns immediately", async () => {
  const { client, requests } = await startMockProxy([
    ...Array(3).fill(respondWithJson(RUN)),
    respondWithJson({ ...RUN, status: "failed" }),
  ]);
  expect((await client.wait("run_1")).status).toBe("failed");
  expect(requests[3].receivedAt - requests[2].receivedAt).toBeGreaterThan(240);
});

test("an invalid url or apiKey is rejected without its value in the message", () => {
  expect(() => createClient({ url: "localhost:8080" })).toThrow("http://");
  expect(() => createClient({ url: "", apiKey: "sec\nret" })).toThrow(
    /^apiKey must contain only printable ASCII characters$/,
  );
});

describe("a 503 that names a run", () => {
  const respondWithProblem = (status, problem) => (response) =>
    response.writeHead(status, { "content-type": "application/problem+json" }).end(JSON.stringify(problem));
  const respondUnconfirmed = respondWithProblem(503, {
    code: "store_unavailable",
    detail: "Unconfirmed.",
    run_id: RUN.id,
  });

  test("returns that run if it was stored", async () => {
    const { client, requests } = await startMockProxy([respondUnconfirmed, respondWithJson(RUN)]);
    expect(await client.submit({ prompt: "Hello" })).toEqual(RUN);
    expect(requests.map(({ url }) => url)).toEqual(["/errand/v1/runs", "/errand/v1/runs/run_1"]);
  });

  test("is resubmitted if that run does not exist", async () => {
    const respondNotFound = respondWithProblem(404, { code: "not_found", detail: "No run." });
    const { client, requests } = await startMockProxy([respondUnconfirmed, respondNotFound, respondWithJson(RUN)]);
    expect(await client.submit({ prompt: "Hello" })).toEqual(RUN);
    expect(requests.map(({ url }) => url)).toEqual(["/errand/v1/runs", "/errand/v1/runs/run_1", "/errand/v1/runs"]);
  });

  test("is thrown with runId if that run cannot be read", async () => {
    const { client, requests } = await startMockProxy([respondUnconfirmed, respondWithHtml(503)], { retries: 1 });
    await expect(client.submit({ prompt: "Hello" })).rejects.toMatchObject({ status: 503, runId: RUN.id });
    expect(requests.filter(({ url }) => url === "/errand/v1/runs")).toHaveLength(1);
  });
});
