import type { ServerConfig } from "@errand/protocol";
import { type PriorDiscovery, ProtocolError, type Transport } from "@modelcontextprotocol/client";
import { createConnectAbortedError, McpServerError, toMcpServerError } from "../errors.ts";
import { ChildTransport } from "./child-transport.ts";
import { getHttpStatus } from "./classify-error.ts";
import { HttpTransport, SseTransport } from "./http-transports.ts";
import type { TransportOptions } from "./options.ts";
import { Session } from "./session.ts";

/** A transport and a protocol era. Without `era`, the server is probed for it. */
export interface TransportSelection {
  transport: "stdio" | "http" | "sse";
  era?: PriorDiscovery;
}

const LEGACY_ERA: PriorDiscovery = { kind: "legacy" };
const CONNECT_TIMEOUT_S = { remote: 15, child: 30, childMinimum: 10 };
const SSE_FALLBACK_STATUSES = new Set([400, 404, 405]);

/** Opens a session, trying `cachedSelection` first. Rejects with an McpServerError. */
export async function connectSession(
  options: TransportOptions,
  cachedSelection: TransportSelection | undefined,
  signal: AbortSignal,
): Promise<{ session: Session; selection: TransportSelection }> {
  let selection = cachedSelection ?? getInitialSelection(options.server);
  let reportedError: McpServerError | undefined;
  let canReconnect = selection.transport !== "stdio";
  for (;;) {
    if (signal.aborted) throw createConnectAbortedError();
    const session = new Session(
      createTransport(selection, options),
      getConnectTimeoutMs(options.server),
      options.onToolsChanged,
    );
    try {
      await session.open(selection.era, signal);
      return { session, selection: { transport: selection.transport, era: session.era } };
    } catch (error) {
      const serverError = toMcpServerError(error);
      // A keep-alive socket may have closed when the server restarted, and a handshake is idempotent.
      if (canReconnect && serverError.kind === "connection_lost" && getHttpStatus(serverError.cause) === undefined) {
        canReconnect = false;
        continue;
      }
      // The Streamable HTTP error is more informative than the error of the SSE fallback.
      if (selection.transport !== "sse" || serverError.traits.permanent || !reportedError) reportedError = serverError;
      const isSelectionInvalid = serverError.kind === "rejected" || serverError.kind === "session_expired";
      const nextSelection =
        selection === cachedSelection && isSelectionInvalid
          ? getInitialSelection(options.server)
          : getFallbackSelection(selection, serverError, options.server);
      if (!nextSelection)
        throw reportedError.traits.permanent
          ? reportedError
          : new McpServerError("unreachable", reportedError.message, reportedError);
      selection = nextSelection;
    }
  }
}

/** A child process gets the handshake first: nearly all accept it, while a probe makes some exit and others hang. */
function getInitialSelection({ url, transport = "http" }: ServerConfig): TransportSelection {
  if (url === undefined) return { transport: "stdio", era: LEGACY_ERA };
  return transport === "sse" ? { transport, era: LEGACY_ERA } : { transport };
}

function getFallbackSelection(
  { transport, era }: TransportSelection,
  { cause }: McpServerError,
  server: ServerConfig,
): TransportSelection | undefined {
  if (transport === "stdio") return era && cause instanceof ProtocolError ? { transport } : undefined;
  if (transport === "sse") return undefined;
  const status = getHttpStatus(cause) ?? 0;
  // Some older servers return HTTP 500 for an unknown method, such as the probe.
  if (!era && status >= 500) return { transport, era: LEGACY_ERA };
  return SSE_FALLBACK_STATUSES.has(status) && server.transport === undefined
    ? { transport: "sse", era: LEGACY_ERA }
    : undefined;
}

function createTransport({ transport }: TransportSelection, options: TransportOptions): Transport {
  const { url, command, headers } = options.server;
  if (url === undefined) {
    if (command === undefined) throw new McpServerError("misconfigured", "The server has no `url` and no `command`");
    return new ChildTransport(options);
  }
  for (const [name, value] of Object.entries(headers ?? {})) {
    try {
      new Headers([[name, value]]);
    } catch {
      throw new McpServerError("misconfigured", `The header "${name}" has a character that HTTP does not allow`);
    }
  }
  return transport === "sse" ? new SseTransport(url, options) : new HttpTransport(url, options);
}

function getConnectTimeoutMs({ url, timeout_s }: ServerConfig): number {
  const { remote, child, childMinimum } = CONNECT_TIMEOUT_S;
  return 1000 * (url === undefined ? Math.max(timeout_s ?? child, childMinimum) : (timeout_s ?? remote));
}
