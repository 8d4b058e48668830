import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { ResponseTooLargeError } from "./errors.ts";

/** The source is paused once this many bytes are buffered. */
const HIGH_WATER_MARK_BYTES = 64 * 1024;
const EVENT_DELIMITERS = ["\n\n", "\n\r\n", "\r\r"];
/** Joining the chunks of a body yields to the event loop after this many bytes. */
const COPY_BATCH_BYTES = 2 * 1024 * 1024;
const LF = 10;
const CR = 13;

/** A body of known length that is read in full pauses after `HIGH_WATER_MARK_BYTES`, and then after each batch of this size. */
const READ_BATCH_BYTES = 1024 * 1024;
/** undici fails a response whose socket ends while it is paused, so a body pauses only while this much is still unread. */
const MIN_UNREAD_BYTES = 256 * 1024;
const MAX_RESUMES_PER_ITERATION = 4;

const pausedSources: BodySource[] = [];

/** Resumes a few sources in each iteration of the event loop, which would otherwise drain all readable sockets at once. */
function scheduleResume(source: BodySource): void {
  if (pausedSources.push(source) === 1) setImmediate(resumeSources);
}

function resumeSources(): void {
  const sources = pausedSources.splice(0, MAX_RESUMES_PER_ITERATION);
  if (pausedSources.length > 0) setImmediate(resumeSources);
  for (const source of sources) source.resume();
}

export interface BodySource {
  resume(): void;
  abort(reason: unknown): void;
}

/** Buffers a response's decoded bytes and enforces `maxBytes`. It is read either in full or as a web stream. */
export class Body {
  isUsed = false;
  private chunks: Buffer[] = [];
  private bufferedBytes = 0;
  private countedBytes = 0;
  private pauseOffset = HIGH_WATER_MARK_BYTES;
  private lastByte: number | undefined;
  private isReadingAll = false;
  private hasEnded = false;
  private failure: { reason: unknown } | undefined;
  private notifyReader: (() => void) | undefined;
  private readonly source: BodySource;
  private readonly maxBytes: number;
  private readonly isEventStream: boolean;
  private readonly contentLength: number;

  /** `contentLength` is the decoded length in bytes, or 0 if it is unknown. */
  constructor(source: BodySource, maxBytes: number, isEventStream: boolean, contentLength: number) {
    this.contentLength = contentLength;
    this.source = source;
    this.maxBytes = maxBytes;
    this.isEventStream = isEventStream;
  }

  /** Returns false if the source must pause until `resume` is called. */
  push(chunk: Buffer): boolean {
    if (this.failure || chunk.length === 0) return true;
    this.countedBytes += chunk.length;
    if (this.countedBytes > this.maxBytes) {
      this.source.abort(new ResponseTooLargeError(this.maxBytes));
      return true;
    }
    this.chunks.push(chunk);
    if (this.isReadingAll) {
      if (this.countedBytes <= this.pauseOffset || this.contentLength - this.countedBytes < MIN_UNREAD_BYTES)
        return true;
      this.pauseOffset = this.countedBytes + READ_BATCH_BYTES;
      scheduleResume(this.source);
      return false;
    }
    // An event stream may stay open for days, so `maxBytes` applies to each event.
    if (this.isEventStream && this.containsEventDelimiter(chunk)) this.countedBytes = 0;
    this.lastByte = chunk.at(-1);
    this.bufferedBytes += chunk.length;
    this.notifyReader?.();
    return this.bufferedBytes < HIGH_WATER_MARK_BYTES;
  }

  end(): void {
    this.hasEnded = true;
    this.notifyReader?.();
  }

  fail(reason: unknown): void {
    this.failure = { reason };
    this.end();
  }

  async readAll(): Promise<Buffer> {
    if (this.isUsed) throw new TypeError("The response body has already been read");
    this.isUsed = this.isReadingAll = true;
    if (!this.hasEnded) await this.waitForData();
    const chunks = this.takeChunks();
    if (this.failure) throw this.failure.reason;
    return chunks.length === 1 ? (chunks[0] as Buffer) : joinChunks(chunks);
  }

  createStream(): ReadableStream<Uint8Array> {
    const pull = async (controller: ReadableStreamDefaultController<Uint8Array>) => {
      this.isUsed = true;
      if (this.chunks.length === 0 && !this.hasEnded) await this.waitForData();
      // Chunks received before an error are delivered first: they may contain the result of a write.
      const chunks = this.takeChunks();
      if (chunks.length > 0) for (const chunk of chunks) controller.enqueue(chunk);
      else if (this.failure) controller.error(this.failure.reason);
      else controller.close();
    };
    const cancel = () => {
      this.isUsed = true;
      this.takeChunks();
      this.source.abort(new Error("The response body was cancelled"));
    };
    return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
  }

  private waitForData(): Promise<void> {
    return new Promise((resolve) => {
      this.notifyReader = resolve;
      this.source.resume();
    });
  }

  private takeChunks(): Buffer[] {
    this.bufferedBytes = 0;
    return this.chunks.splice(0);
  }

  private containsEventDelimiter(chunk: Buffer): boolean {
    if (this.lastByte === LF && (chunk[0] === LF || chunk[0] === CR)) return true;
    return EVENT_DELIMITERS.some((delimiter) => chunk.includes(delimiter));
  }
}

async function joinChunks(chunks: Buffer[]): Promise<Buffer> {
  const joined = Buffer.allocUnsafe(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  let batchEnd = COPY_BATCH_BYTES;
  for (const chunk of chunks) {
    if (offset >= batchEnd) {
      await yieldToEventLoop();
      batchEnd = offset + COPY_BATCH_BYTES;
    }
    offset += chunk.copy(joined, offset);
  }
  return joined;
}
