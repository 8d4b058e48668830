import type { IncomingHttpHeaders } from "node:http";
import type { Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import type { Dispatcher } from "undici";
import { unwatchAbort, watchAbort } from "./abort-watch.ts";
import { Body, type BodySource } from "./body.ts";
import { createRequestError, RequestTimeoutError } from "./errors.ts";
import type { OutgoingRequest } from "./request.ts";
import { LazyResponse } from "./response.ts";
import type { DispatchTarget, Router } from "./router.ts";

/** The socket inactivity timeout of a request without a `signal`. */
const INACTIVITY_TIMEOUT_MS = 300_000;
const DECODERS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

export interface ExchangeSettings {
  router: Router;
  maxResponseBytes: number;
}

/** Sends `request` without redirects or retries. `wasSent` is true if an earlier hop or attempt was sent. */
export function sendRequest(
  request: OutgoingRequest,
  settings: ExchangeSettings,
  wasSent: boolean,
): Promise<LazyResponse> {
  request.signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    new Exchange(request, settings, wasSent, resolve, reject).start();
  });
}

class Exchange implements Dispatcher.DispatchHandler, BodySource {
  watchIndex = 0;
  private timer: NodeJS.Timeout | undefined;
  private controller: Dispatcher.DispatchController | undefined;
  private body: Body | undefined;
  private createDecoder: (() => Transform) | undefined;
  private decoder: Transform | undefined;
  private isFinished = false;
  private readonly request: OutgoingRequest;
  private readonly settings: ExchangeSettings;
  private wasSent: boolean;
  private readonly resolve: (response: LazyResponse) => void;
  private readonly reject: (reason: unknown) => void;

  constructor(
    request: OutgoingRequest,
    settings: ExchangeSettings,
    wasSent: boolean,
    resolve: (response: LazyResponse) => void,
    reject: (reason: unknown) => void,
  ) {
    this.request = request;
    this.settings = settings;
    this.wasSent = wasSent;
    this.resolve = resolve;
    this.reject = reject;
  }

  start(): void {
    const { url, signal, timeoutMs } = this.request;
    if (signal) watchAbort(signal, this);
    if (timeoutMs) this.timer = setTimeout(() => this.abort(new RequestTimeoutError(url.origin, timeoutMs)), timeoutMs);
    try {
      const target = this.settings.router.getTarget(url);
      if ("then" in target) target.then(this.dispatch.bind(this)).catch((error) => this.abortWithError(error));
      else this.dispatch(target);
    } catch (error) {
      this.abortWithError(error);
    }
  }

  private dispatch({ dispatcher, origin }: DispatchTarget): void {
    const { url, method, headers, body, signal } = this.request;
    const timeout = signal ? 0 : INACTIVITY_TIMEOUT_MS;
    dispatcher.dispatch(
      {
        origin,
        path: url.pathname + url.search,
        method,
        headers: origin === url.origin ? headers : { host: url.host, ...headers },
        // undici accepts any async iterable, although its typings omit that.
        body: body as Dispatcher.DispatchOptions["body"],
        headersTimeout: timeout,
        bodyTimeout: timeout,
      },
      this,
    );
  }

  /** undici calls this with a connected socket, just before it writes the first byte. */
  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.controller = controller;
    if (this.isFinished) controller.abort(new Error("aborted"));
    else this.wasSent = true;
  }

  onResponseStart(_controller: unknown, status: number, rawHeaders: IncomingHttpHeaders, statusText = ""): void {
    if (status < 200) return;
    const isEventStream = /^text\/event-stream/i.test(String(rawHeaders["content-type"]));
    this.createDecoder = DECODERS.get(String(rawHeaders["content-encoding"]).toLowerCase());
    const contentLength = this.createDecoder ? 0 : Number(rawHeaders["content-length"]) || 0;
    const body = new Body(this, this.settings.maxResponseBytes, isEventStream, contentLength);
    try {
      const response = new LazyResponse(this.request.url.href, body, status, statusText);
      for (const [name, value = []] of Object.entries(rawHeaders)) {
        if (typeof value === "string") response.headers.append(name, value);
        else for (const item of value) response.headers.append(name, item);
      }
      this.body = body;
      this.resolve(response);
    } catch (error) {
      this.abortWithError(error);
    }
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    // Created on the first chunk, since an empty body is not valid gzip.
    if (this.createDecoder) this.decoder ??= this.startDecoder(this.createDecoder());
    if (!(this.decoder ? this.decoder.write(chunk) : this.body?.push(chunk))) controller.pause();
  }

  onResponseEnd(): void {
    if (this.decoder) this.decoder.end();
    else this.endBody();
  }

  onResponseError(_controller: unknown, error: Error): void {
    this.abortWithError(error);
  }

  resume(): void {
    if (this.isFinished) return;
    if (this.decoder) this.decoder.resume();
    else this.controller?.resume();
  }

  abort(reason: unknown): void {
    if (!this.markFinished()) return;
    if (this.body) this.body.fail(reason);
    else this.reject(reason);
    this.decoder?.destroy();
    this.controller?.abort(new Error("aborted"));
  }

  private startDecoder(decoder: Transform): Transform {
    return decoder
      .on("data", (chunk) => this.body?.push(chunk) || decoder.pause())
      .on("drain", () => this.controller?.resume())
      .on("end", () => this.endBody())
      .on("error", (error) => this.abortWithError(error));
  }

  private endBody(): void {
    if (this.markFinished()) this.body?.end();
  }

  private abortWithError(cause: unknown): void {
    if (this.isFinished) return;
    this.abort(createRequestError(cause, { origin: this.request.url.origin, wasSent: this.wasSent }));
  }

  /** Releases the timer and the abort listener. Returns true only on the first call. */
  private markFinished(): boolean {
    if (this.isFinished) return false;
    this.isFinished = true;
    clearTimeout(this.timer);
    if (this.request.signal) unwatchAbort(this.request.signal, this);
    return true;
  }
}
