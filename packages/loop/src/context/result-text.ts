import type { ToolOutput } from "@errand/protocol";

const MAX_ON_HEAP_FIELD_CHARS = 24_000;

/** The full text of a result. It can be stored in a Buffer, which does not count against the limit of the V8 heap. */
export class ResultText {
  readonly length: number;
  readonly #content: string | Buffer;
  readonly #encoding: "utf8" | "utf16le" = "utf8";

  constructor(text: string, { isOffHeap }: { isOffHeap: boolean }) {
    this.length = text.length;
    this.#content = text;
    if (!isOffHeap) return;
    const utf8Length = Buffer.byteLength(text);
    // UTF-8 cannot represent a lone surrogate.
    if (utf8Length > 2 * text.length || !text.isWellFormed()) this.#encoding = "utf16le";
    // Not pooled, since a small slice would retain its whole pool.
    this.#content = Buffer.allocUnsafeSlow(this.#encoding === "utf8" ? utf8Length : 2 * text.length);
    this.#content.write(text, this.#encoding);
  }

  get isOffHeap(): boolean {
    return typeof this.#content !== "string";
  }

  equals(other: ResultText | undefined): boolean {
    return this.length === other?.length && this.toString() === other.toString();
  }

  /** Decodes off-heap text on each call. The caller must not retain the string, or a slice of it. */
  toString(): string {
    return typeof this.#content === "string" ? this.#content : this.#content.toString(this.#encoding);
  }
}

/** Returns an output equal to `output`, in which each long field is a getter for off-heap text. */
export const moveOutputOffHeap = (output: ToolOutput): ToolOutput => ({
  ...output,
  parts: output.parts.map(moveFieldsOffHeap),
});

function moveFieldsOffHeap<Part extends object>(part: Part): Part {
  const movedPart = { ...part };
  for (const [field, value] of Object.entries(part)) {
    if (typeof value !== "string" || value.length <= MAX_ON_HEAP_FIELD_CHARS) continue;
    const text = new ResultText(value, { isOffHeap: true });
    Object.defineProperty(movedPart, field, { get: () => text.toString() });
  }
  return movedPart;
}
