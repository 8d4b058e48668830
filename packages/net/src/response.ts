import type { Body } from "./body.ts";

const utf8Decoder = new TextDecoder();
const NULL_BODY_STATUSES = new Set([204, 205, 304]);

/** The typings declare Response's getters and methods as read-only fields, which a subclass could not override. */
const BaseResponse: new (
  body: null,
  init: ResponseInit,
) => Pick<Response, "headers" | "ok" | "status" | "statusText" | "type"> = Response;

/** A Response that creates a web stream only if `body` is accessed. `text` and `json` read the chunks directly. */
export class LazyResponse extends BaseResponse implements Response {
  readonly url: string;
  redirected = false;
  readonly #content: Body;
  #stream: ReadableStream<Uint8Array> | undefined;

  constructor(url: string, content: Body, status: number, statusText: string) {
    // Response rejects a status above 599, and a status text with control or non-Latin-1 characters.
    super(null, { status: Math.min(status, 599), statusText: statusText.replace(/[^\t\x20-\x7e]/g, "") });
    this.url = url;
    this.#content = content;
  }

  get body(): ReadableStream<Uint8Array> | null {
    if (NULL_BODY_STATUSES.has(this.status)) return null;
    this.#stream ??= this.#content.createStream();
    return this.#stream;
  }

  get bodyUsed(): boolean {
    return this.#content.isUsed;
  }

  async text(): Promise<string> {
    return utf8Decoder.decode(await this.bytes());
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  /** The result may be a view of a larger allocation, which saves a copy. */
  async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    if (this.#stream) return new Uint8Array(await new Response(this.#stream).arrayBuffer());
    const { buffer, byteOffset, length } = await this.#content.readAll();
    return new Uint8Array(buffer as ArrayBuffer, byteOffset, length);
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    const bytes = await this.bytes();
    return bytes.length === bytes.buffer.byteLength ? bytes.buffer : bytes.slice().buffer;
  }

  textStream(): ReadableStream<string> {
    return new Response(this.body).textStream();
  }

  blob(): Promise<Blob> {
    return new Response(this.body, this).blob();
  }

  formData(): Promise<FormData> {
    return new Response(this.body, this).formData();
  }

  clone(): Response {
    const [ownStream, clonedStream = null] = this.body?.tee() ?? [];
    this.#stream = ownStream;
    return new Response(clonedStream, this);
  }
}
