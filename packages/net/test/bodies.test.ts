import { randomBytes } from "node:crypto";
import { brotliCompressSync, constants, createGzip, deflateSync, gzipSync } from "node:zlib";
import { startHttpServer, waitUntil } from "@errand/testkit";
import { createHttp } from "../src/index.ts";

const MAX_BYTES = 1024 * 1024;
const EVENT_STREAM_HEADERS = { "content-type": "text/event-stream" };
const http = createHttp({ env: {}, maxResponseBytes: MAX_BYTES });
const servers = [];
afterAll(() => Promise.all([http, ...servers].map((resource) => resource.close())));

async function fetchFromServer(handleRequest, init) {
  const server = await startHttpServer((_, response) => handleRequest(response));
  servers.push(server);
  return http.fetch(server.url, init);
}

async function readAsStream(response) {
  const chunks = [];
  for await (const chunk of response.body) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

const compressBrotli = (text) => brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });

describe.each([
  ["in full", (response) => response.text()],
  ["as a stream", readAsStream],
])("read %s", (_, readBody) => {
  const longText = `${randomBytes(300_000).toString("base64")}é😀`;

  test.each([
    ["identity", Buffer.from],
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", compressBrotli],
  ])("%s is decoded, and limited by its decoded size", async (encoding, encode) => {
    const fetchEncoded = (text) =>
      fetchFromServer((serverResponse) =>
        serverResponse.writeHead(200, { "content-encoding": encoding }).end(encode(text)),
      );
    expect((await readBody(await fetchEncoded(longText))) === longText).toBe(true);
    await expect(readBody(await fetchEncoded("a".repeat(MAX_BYTES + 1)))).rejects.toMatchObject({
      name: "ResponseTooLarge",
    });
  });

  test("an empty body is empty, and a corrupt or truncated one is an error", async () => {
    const fetchGzipped = (bytes) =>
      fetchFromServer((serverResponse) => serverResponse.writeHead(200, { "content-encoding": "gzip" }).end(bytes));
    expect(await readBody(await fetchGzipped(""))).toBe("");
    await expect(readBody(await fetchGzipped("not gzip"))).rejects.toMatchObject({ code: "Z_DATA_ERROR" });
    await expect(readBody(await fetchGzipped(gzipSync(longText).subarray(0, 5000)))).rejects.toMatchObject({
      code: "Z_BUF_ERROR",
    });
    const truncated = await fetchFromServer((serverResponse) =>
      serverResponse.writeHead(200, { "content-length": 10 }).write("half", () => serverResponse.destroy()),
    );
    await expect(readBody(truncated)).rejects.toMatchObject({ code: "UND_ERR_SOCKET" });
  });

  test.each([
    ["a content-length", (size) => `content-length: ${size}\r\n`],
    ["no content-length", () => ""],
  ])("a body with %s is complete when read after its socket has closed", async (_, formatLengthHeader) => {
    for (const size of [65_536, 70_000, 131_072]) {
      let socket;
      const response = await fetchFromServer((serverResponse) => {
        socket = serverResponse.socket.end(
          `HTTP/1.1 200 OK\r\nconnection: close\r\n${formatLengthHeader(size)}\r\n${"a".repeat(size)}`,
        );
      });
      await waitUntil(() => socket.writableFinished);
      await fetchFromServer((serverResponse) => serverResponse.end());
      expect(await readBody(response)).toHaveLength(size);
    }
  });

  test("an abort ends a body that stalls", async () => {
    const controller = new AbortController();
    const bodyPromise = readBody(
      await fetchFromServer((serverResponse) => serverResponse.write("start"), { signal: controller.signal }),
    );
    controller.abort("late");
    await expect(bodyPromise).rejects.toBe("late");
  });
});

describe("an event stream", () => {
  test("delivers each event as it arrives, compressed or not, and cancelling closes the socket", async () => {
    for (const gzip of [undefined, createGzip({ flush: constants.Z_SYNC_FLUSH })]) {
      let serverResponse;
      const response = await fetchFromServer((pendingResponse) => {
        serverResponse = pendingResponse.writeHead(200, {
          ...EVENT_STREAM_HEADERS,
          ...(gzip && { "content-encoding": "gzip" }),
        });
        serverResponse.flushHeaders();
        gzip?.pipe(serverResponse);
      });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (const event of ["data: 1\n\n", "data: 2\n\n"]) {
        (gzip ?? serverResponse).write(event);
        expect((await reader.read()).value).toBe(event);
      }
      await reader.cancel();
      await waitUntil(() => serverResponse.destroyed);
    }
  });

  test("applies backpressure while unread, and may exceed maxResponseBytes in total", async () => {
    const event = `data: ${"a".repeat(100_000)}\n\n`;
    let serverResponse;
    const response = await fetchFromServer((pendingResponse) => {
      serverResponse = pendingResponse.writeHead(200, EVENT_STREAM_HEADERS);
      for (let count = 0; count < 400; count++) serverResponse.write(event);
      serverResponse.end();
    });
    for (let roundTrip = 0; roundTrip < 30; roundTrip++) await fetchFromServer((otherResponse) => otherResponse.end());
    expect(serverResponse.writableFinished).toBe(false);
    expect((await readAsStream(response)).length).toBe(400 * event.length);
  });

  test("fails on one event above maxResponseBytes", async () => {
    const response = await fetchFromServer((serverResponse) =>
      serverResponse.writeHead(200, EVENT_STREAM_HEADERS).write("data: a\n".repeat(MAX_BYTES / 4)),
    );
    await expect(readAsStream(response)).rejects.toMatchObject({ name: "ResponseTooLarge" });
  });

  test("delivers the data received before the socket closed", async () => {
    const response = await fetchFromServer((serverResponse) =>
      serverResponse.writeHead(200, EVENT_STREAM_HEADERS).write("data: done\n\n", () => serverResponse.destroy()),
    );
    await fetchFromServer((serverResponse) => serverResponse.end());
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    expect((await reader.read()).value).toBe("data: done\n\n");
    await expect(reader.read()).rejects.toMatchObject({ code: "UND_ERR_SOCKET" });
  });
});

test.each([
  ["content-length", (length) => `content-length: ${length}\r\n`],
  ["content-length and connection: close", (length) => `content-length: ${length}\r\nconnection: close\r\n`],
  ["no framing header", () => ""],
])("paced bodies with %s arrive complete if the server closes the socket at once", async (_, formatHeaders) => {
  const lengths = Array.from({ length: 40 }, (_, index) => 60_000 + index * 17_000);
  const readLength = async (length) => {
    const response = await fetchFromServer(({ socket }) =>
      socket.end(`HTTP/1.1 200 OK\r\n${formatHeaders(length)}\r\n${"x".repeat(length)}`),
    );
    return (await response.text()).length;
  };
  expect(await Promise.all(lengths.map(readLength))).toEqual(lengths);
});
