const LINE_FEED = 0x0a;

/** Splits a byte stream into UTF-8 lines. */
export class LineBuffer {
  readonly #maxLineBytes: number;
  #chunks: Buffer[] = [];
  #byteCount = 0;

  constructor(maxLineBytes: number) {
    this.#maxLineBytes = maxLineBytes;
  }

  /** Yields the lines that `chunk` completes. Throws a RangeError for a line of more than `maxLineBytes`. */
  *readLines(chunk: Buffer): Generator<string> {
    for (let start = 0; start < chunk.length;) {
      const lineFeedIndex = chunk.indexOf(LINE_FEED, start);
      const piece = chunk.subarray(start, lineFeedIndex < 0 ? undefined : lineFeedIndex);
      this.#byteCount += piece.length;
      if (this.#byteCount > this.#maxLineBytes) {
        this.#chunks = [];
        throw new RangeError(`A line exceeds maxLineBytes (${this.#maxLineBytes})`);
      }
      this.#chunks.push(piece);
      if (lineFeedIndex < 0) return;
      const line = (this.#chunks.length === 1 ? piece : Buffer.concat(this.#chunks)).toString();
      this.#chunks = [];
      this.#byteCount = 0;
      start = lineFeedIndex + 1;
      yield line;
    }
  }
}
