// The SDK parses messages with a plain `JSON.parse`, which rounds a 64-bit id. A result with such a number therefore
// passes through the SDK as JSON text in an extra field.

import { randomUUID } from "node:crypto";
import { asObject, isObject, mayHaveLongNumber, parseExactJson } from "@errand/protocol";
import type { FetchLike } from "@modelcontextprotocol/client";
import { decodeLargeMessage, MIN_LARGE_MESSAGE_BYTES, runStage } from "./large-messages.ts";
import { checkEventValueCount, checkValueCount } from "./message-limits.ts";

const EXACT_RESULT_FIELD = `errand/${randomUUID()}`;
const EVENT_DELIMITER_PATTERN = /((?:\r\n|\n|\r(?!\n)){2,})/;
/** Two consecutive line endings contain one of these, whether lines end with LF, CRLF or CR. */
const BLANK_LINE_PAIRS = ["\n\n", "\n\r", "\r\r"];

const utf8Decoder = new TextDecoder();

/** Rewrites a JSON-RPC message or batch for `decodeResult`. Returns `json` itself if it has no long number. */
export function encodeMessage(json: string): string {
  checkValueCount(json);
  return encodeLongNumbers(json);
}

function encodeLongNumbers(json: string): string {
  if (!mayHaveLongNumber(json)) return json;
  try {
    let hasLongNumber = false;
    const parsed = parseExactJson(json, (source) => {
      hasLongNumber = true;
      return JSON.rawJSON(source);
    });
    if (!hasLongNumber) return json;
    return JSON.stringify(Array.isArray(parsed) ? parsed.map(encodeResponse) : encodeResponse(parsed));
  } catch {
    // The SDK reports invalid JSON, and the renderer replaces content that is nested too deeply.
    return json;
  }
}

/** Returns the result as the server sent it, with a raw JSON value for each long number. */
export function decodeResult(result: unknown): unknown {
  const json = asObject(result)[EXACT_RESULT_FIELD];
  return typeof json === "string" ? parseExactJson(json) : result;
}

function encodeResponse(message: unknown): unknown {
  if (!isObject(message)) return message;
  const { result, error } = message;
  if (isObject(result)) return { ...message, result: { ...result, [EXACT_RESULT_FIELD]: JSON.stringify(result) } };
  // An error is only ever shown as text, so its long numbers become strings.
  return isObject(error) ? { ...message, error: parseExactJson(JSON.stringify(error), (source) => source) } : message;
}

/** Applies `encodeMessage` to every message that the returned function fetches. */
export function createEncodingFetch(fetch: FetchLike): FetchLike {
  return async (input, init) => {
    const response = await fetch(input, init);
    const contentType = response.headers.get("content-type") ?? "";
    if (response.ok && /^\s*text\/event-stream/i.test(contentType) && response.body) {
      return Object.defineProperty(response, "body", { value: encodeEventStream(response.body) });
    }
    return Object.assign(response, {
      text: () => readMessage(response, (json) => json),
      json: () => readMessage(response, JSON.parse),
    });
  };
}

async function readMessage<Result>(response: Response, parse: (json: string) => Result): Promise<Result> {
  const bytes = await response.bytes();
  if (bytes.length < MIN_LARGE_MESSAGE_BYTES) return parse(encodeMessage(utf8Decoder.decode(bytes)));
  return decodeLargeMessage(bytes.length, async () => {
    const json = await runStage(() => utf8Decoder.decode(bytes));
    await runStage(() => checkValueCount(json));
    const encodedJson = await runStage(() => encodeLongNumbers(json));
    return runStage(() => parse(encodedJson));
  });
}

const joinChunks = (chunks: Buffer[]): Buffer => (chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));

/** `events` is `bytes` decoded as Latin-1. */
function encodeEvents(bytes: Buffer, events: string): Buffer {
  if (!mayHaveLongNumber(events)) return bytes;
  return Buffer.from(utf8Decoder.decode(bytes).split(EVENT_DELIMITER_PATTERN).map(encodeEvent).join(""));
}

/** `chunks` contain only complete events. */
function encodeEventChunks(chunks: Buffer[]): Buffer | Promise<Buffer> {
  const byteCount = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  if (byteCount < MIN_LARGE_MESSAGE_BYTES) {
    const bytes = joinChunks(chunks);
    const events = bytes.toString("latin1");
    checkEventValueCount(events);
    return encodeEvents(bytes, events);
  }
  return decodeLargeMessage(byteCount, async () => {
    const bytes = await runStage(() => joinChunks(chunks));
    const events = await runStage(() => bytes.toString("latin1"));
    await runStage(() => checkEventValueCount(events));
    return runStage(() => encodeEvents(bytes, events));
  });
}

function encodeEventStream(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  let pendingChunks: Buffer[] = [];
  let previousTail = "";
  async function readEvents(): Promise<Uint8Array | undefined> {
    for (;;) {
      const { done, value } = await reader.read();
      if (done) return undefined;
      const chunk = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
      // Latin-1 maps bytes to characters one to one, so a chunk may end inside a UTF-8 sequence.
      const searchedText = previousTail + chunk.toString("latin1");
      const endIndex = findLastEventEnd(searchedText) - previousTail.length;
      previousTail = searchedText.slice(-2);
      if (endIndex <= 0) {
        pendingChunks.push(chunk);
        continue;
      }
      const eventChunks = [...pendingChunks, chunk.subarray(0, endIndex)];
      pendingChunks = endIndex < chunk.length ? [chunk.subarray(endIndex)] : [];
      return encodeEventChunks(eventChunks);
    }
  }
  return new ReadableStream(
    {
      async pull(controller) {
        const bytes = await readEvents();
        if (bytes) controller.enqueue(bytes);
        else controller.close();
      },
      cancel: (reason) => reader.cancel(reason),
    },
    { highWaterMark: 0 },
  );
}

/** The index after the last blank line of `text`, or 0 if it has none. */
function findLastEventEnd(text: string): number {
  const pairIndex = Math.max(...BLANK_LINE_PAIRS.map((pair) => text.lastIndexOf(pair)));
  if (pairIndex < 0) return 0;
  return pairIndex + (text[pairIndex + 2] === "\n" ? 3 : 2);
}

function encodeEvent(event: string): string {
  const { data = [], other = [] } = Object.groupBy(event.split(/\r\n|\n|\r/), (line) =>
    line.startsWith("data:") ? "data" : "other",
  );
  const json = data.map((line) => line.slice("data:".length)).join("\n");
  const encodedJson = encodeMessage(json);
  return encodedJson === json ? event : [...other, `data: ${encodedJson}`].join("\n");
}
