import type { ToolUse } from "@errand/protocol";
import {
  Client,
  type PriorDiscovery,
  ProtocolError,
  type Request,
  type RequestOptions,
  type Tool,
  type Transport,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import { McpServerError, waitUnlessAborted } from "../errors.ts";
import type { RawResult } from "../results/to-tool-output.ts";
import { ChildTransport } from "./child-transport.ts";
import { classifyError } from "./classify-error.ts";
import { HttpTransport } from "./http-transports.ts";
import { decodeResult } from "./long-numbers.ts";
import { createToolListLimiter } from "./message-limits.ts";

/** A progress notification resets a call's timeout, up to this multiple of the timeout in total. */
const MAX_TOTAL_TIMEOUT_FACTOR = 10;
const CLOSE_TIMEOUT_MS = 1000;
const PING_TIMEOUT_MS = 1000;

/** The SDK's schemas reject a whole list for one invalid tool, and a whole result for one invalid block. */
const LENIENT_SCHEMAS: Record<string, z.ZodType> = {
  "tools/call": z.preprocess(decodeResult, z.unknown()),
  "tools/list": z.preprocess(
    decodeResult,
    z.object({
      tools: z.array(z.looseObject({}).catch({})),
      nextCursor: z.string().min(1).optional().catch(undefined),
    }),
  ),
};

class LenientClient extends Client {
  #limitToolList = createToolListLimiter();

  override request = ((request: Request, ...rest: [RequestOptions?]) => {
    const schema = LENIENT_SCHEMAS[request.method];
    if (!schema) return super.request(request as never, ...rest);
    const response = super.request(request, schema, rest[0]);
    if (request.method !== "tools/list") return response;
    if (!request.params?.cursor) this.#limitToolList = createToolListLimiter();
    return response.then((page) => {
      this.#limitToolList((page as { tools: unknown[] }).tools);
      return page;
    });
  }) as Client["request"];
}

const noop = () => {};

/** The names that the reference filesystem, fetch and time servers report. Each of their calls is self-contained. */
const STATELESS_SERVER_NAMES = new Set<unknown>(["secure-filesystem-server", "mcp-fetch", "mcp-time"]);

/** One open MCP connection. Its requests reject with an McpServerError, and it never resends one. */
export class Session {
  /** Resolves when the connection has closed, whichever side closed it. */
  readonly closePromise: Promise<void>;
  readonly #transport: Transport;
  readonly #timeoutMs: number;
  #isClosed = false;
  // No capabilities are declared, since an unattended run cannot respond to server requests.
  readonly #client = new LenientClient(
    { name: "errand", version: "1" },
    { versionNegotiation: { mode: "auto" }, inputRequired: { autoFulfill: false }, logger: {} },
  );

  constructor(transport: Transport, timeoutMs: number, onToolsChanged: () => void) {
    this.#transport = transport;
    this.#timeoutMs = timeoutMs;
    // Otherwise the decoder of the modern era would apply the strict schemas first.
    for (const method of Object.keys(LENIENT_SCHEMAS)) this.#client.acceptResultType(method, "complete");
    this.#client.setNotificationHandler("notifications/tools/list_changed", onToolsChanged);
    const { promise, resolve } = Promise.withResolvers<void>();
    this.closePromise = promise;
    this.#client.onclose = () => {
      this.#isClosed = true;
      resolve();
    };
  }

  get isClosed(): boolean {
    return this.#isClosed || (this.#transport instanceof ChildTransport && this.#transport.isClosing);
  }

  /** Without a session id the server cannot distinguish runs, so it keeps no per-run state. */
  get isStateless(): boolean {
    return this.#transport instanceof HttpTransport && this.#transport.sessionId === undefined;
  }

  /** Whether a call can depend on an earlier one in the same session, so that the session's end matters to a run. */
  get canHoldState(): boolean {
    return !this.isStateless && !STATELESS_SERVER_NAMES.has(this.#client.getServerVersion()?.name);
  }

  get era(): PriorDiscovery {
    const discover = this.#client.getDiscoverResult();
    return discover ? { kind: "modern", discover } : { kind: "legacy" };
  }

  /** Without `era`, the server is probed for it. */
  async open(era: PriorDiscovery | undefined, signal: AbortSignal): Promise<void> {
    // The SDK's timeout covers neither opening an event stream nor the last step of the handshake.
    const timeout = Promise.withResolvers<never>();
    const message = `The server did not answer within ${this.#timeoutMs / 1000} s of connecting`;
    const timer = setTimeout(() => timeout.reject(new McpServerError("timeout", message)), this.#timeoutMs);
    try {
      const connected = this.#client.connect(this.#transport, { prior: era, timeout: 2 * this.#timeoutMs });
      await waitUnlessAborted(Promise.race([connected, timeout.promise]), signal);
    } catch (error) {
      await this.close();
      const serverError = classifyError(error);
      const child = this.#transport instanceof ChildTransport ? this.#transport : undefined;
      if (child && serverError.kind === "timeout") serverError.message = child.appendStderrTail(serverError.message);
      throw serverError.kind === "rejected" ? serverError : (child?.failure ?? serverError);
    } finally {
      clearTimeout(timer);
    }
  }

  async listTools(): Promise<unknown[]> {
    const options = { cacheMode: "bypass", timeout: this.#timeoutMs } as const;
    return (await this.#sendRequest(() => this.#client.listTools(undefined, options))).tools;
  }

  async callTool({ tool, arguments: args }: ToolUse, timeoutMs: number, signal: AbortSignal): Promise<RawResult> {
    if (signal.aborted) throw new McpServerError("unreachable", "The call was stopped before it was sent");
    const { name, inputSchema } = tool;
    const options = {
      // With `toolDefinition` the SDK resends nothing, and without an output schema it accepts any result.
      toolDefinition: { name, inputSchema } as Tool,
      signal,
      timeout: timeoutMs,
      onprogress: noop,
      resetTimeoutOnProgress: true,
      maxTotalTimeout: timeoutMs * MAX_TOTAL_TIMEOUT_FACTOR,
    };
    return this.#sendRequest(() => this.#client.callTool({ name, arguments: args }, options), signal);
  }

  /** Pings the server after a call timed out. True if it responds, in which case the session and its state are kept. */
  async checkLiveness(): Promise<boolean> {
    // A stateless session has no state to keep, and closing it frees the socket of the hung call.
    if (this.isStateless || this.isClosed) return false;
    const options = { timeout: PING_TIMEOUT_MS };
    const response = this.era.kind === "modern" ? this.#client.discover(options) : this.#client.ping(options);
    return response.then(
      () => true,
      (error) => error instanceof ProtocolError,
    );
  }

  async close(): Promise<void> {
    const transport = this.#transport;
    const wasOpen = !this.#isClosed;
    this.#isClosed = true;
    if (wasOpen && transport instanceof HttpTransport && transport.sessionId !== undefined) {
      await waitUnlessAborted(transport.terminateSession(), AbortSignal.timeout(CLOSE_TIMEOUT_MS)).catch(noop);
    }
    await transport.close();
  }

  async #sendRequest<T>(request: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (this.isClosed) throw new McpServerError("session_expired", "The connection to the server has closed");
    const transport = this.#transport;
    try {
      return await request();
    } catch (error) {
      if (signal?.aborted) throw new McpServerError("aborted", "The call was stopped before the server answered");
      const serverError = classifyError(error, !this.isStateless);
      throw (
        (serverError.kind === "connection_lost" && transport instanceof ChildTransport && transport.failure) ||
        serverError
      );
    }
  }
}
