import { type Connection, type ServerConfig, truncateEnd } from "@errand/protocol";
import { McpServerError, toMcpServerError } from "../errors.ts";
import { applyPreset, detectPresetByTools, type Preset } from "../presets/index.ts";
import { SecretRedactor } from "../secret-redactor.ts";
import type { SecretRegistry } from "../secrets/secret-registry.ts";
import { createOAuthAccess, type ServerAccess } from "../server-access.ts";
import type { TransportSelection } from "../transports/connect.ts";
import type { Session } from "../transports/session.ts";
import type { McpPoolOptions } from "./options.ts";
import type { ProcessLimiter, SlotReservation } from "./process-limiter.ts";
import type { OwnedSession, RunSessions } from "./run-sessions.ts";
import { ServerToolList } from "./server-tool-list.ts";
import { SessionHandle } from "./session-handle.ts";

/** Listing the tools of a child process may require starting it, so that list is cached longer. */
const TOOL_LIST_TTL_MS = { remote: 60_000, child: 300_000 };
/** A remote server without a response for this long is listed again, so that no run gets the tools of a dead server. */
const LIVENESS_TTL_MS = 2000;
/** A connect timeout is cached this long, so that subsequent runs do not each wait for it again. */
const TIMEOUT_CACHE_TTL_MS = 5000;
/** After a server restart, one attempt can fail on a closed socket and another on an expired session. */
const MAX_LIST_RETRIES = 2;
const MAX_MESSAGE_LENGTH = 1000;

export interface PoolState {
  options: McpPoolOptions;
  processLimiter: ProcessLimiter;
  secrets: SecretRegistry;
  handles: Set<SessionHandle>;
  isClosed: boolean;
}

export interface SessionRequest {
  run: RunSessions;
  /** If set, no other session is used. */
  sessionId?: string;
  /** Set for a tool call: whether one that failed with `error` may have changed the state of its session. */
  mayHaveChangedState?(error: McpServerError): boolean;
}

/** The sessions, tool list and credentials of one revision of one connection. */
export class ServerClient {
  readonly revision: number;
  preset?: Preset;
  readonly redactor: SecretRedactor;
  readonly access: ServerAccess;
  /** The `performance.now()` of the last response. */
  lastResponseAt = performance.now();
  readonly #connection: Connection;
  readonly #server: ServerConfig;
  readonly #pool: PoolState;
  /** For log fields. A shared session has no entry. */
  readonly #runIdBySession = new WeakMap<Session, string | undefined>();
  #transportSelection?: TransportSelection;
  #isStateless = false;
  #isDraining = false;
  /** Lists tools, and serves every run if the server is shared. Otherwise its unused session goes to the next run. */
  #pooledHandle?: SessionHandle;
  #toolList?: ServerToolList;
  #toolListExpiresAt = 0;
  #pendingToolList?: Promise<ServerToolList>;
  #cachedTimeout?: { serverError: McpServerError; expiresAt: number };

  constructor(connection: Connection, pool: PoolState) {
    const { server, preset } = applyPreset(connection.server);
    this.revision = connection.revision;
    this.preset = preset;
    this.redactor = new SecretRedactor(server, pool.secrets, connection.id);
    const provider = connection.oauth ? pool.options.authProvider?.(connection) : undefined;
    const fetch = connection.origin === "api" ? pool.options.guardedFetch : pool.options.fetch;
    this.access = provider ? createOAuthAccess(provider, fetch, this.redactor) : { fetch };
    this.#connection = connection;
    this.#server = server;
    this.#pool = pool;
  }

  get #isChild(): boolean {
    return this.#server.url === undefined;
  }

  get #isShared(): boolean {
    return !this.preset?.exclusiveSession && (this.#server.shared ?? this.#isStateless);
  }

  /** The cached tool list, or a new one. Concurrent callers share one request. */
  getToolList(): ServerToolList | Promise<ServerToolList> {
    const now = performance.now();
    const isPresumedAlive = this.#isChild || now - this.lastResponseAt < LIVENESS_TTL_MS;
    if (this.#toolList && now < this.#toolListExpiresAt && isPresumedAlive) return this.#toolList;
    if (this.#cachedTimeout && now < this.#cachedTimeout.expiresAt)
      return Promise.reject(this.#cachedTimeout.serverError);
    return this.refreshToolList();
  }

  refreshToolList(): Promise<ServerToolList> {
    this.#pendingToolList ??= this.#loadToolList().finally(() => {
      this.#pendingToolList = undefined;
    });
    return this.#pendingToolList;
  }

  /** Calls `operation` with the session for `run`, and opens it if necessary. Rejects with an McpServerError. */
  async useSession<T>(
    { run, sessionId, mayHaveChangedState }: SessionRequest,
    operation: (session: Session) => T | Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    if (run.isClosed) throw new McpServerError("unreachable", "The run's turn has ended");
    if (this.hasLostSession({ run, sessionId })) throw new McpServerError("session_expired", "The session has closed");
    const owned = this.#getOwnedSession(run);
    if (!owned) return this.#useSharedSession(operation, signal);
    const { handle } = owned;
    if (!mayHaveChangedState) return this.#useHandle(handle, operation, signal);
    const callAndRecordState = async (session: Session) => {
      let hasChangedState = true;
      try {
        return await operation(session);
      } catch (error) {
        hasChangedState = mayHaveChangedState(toMcpServerError(error));
        throw error;
      } finally {
        if (hasChangedState && session.canHoldState) {
          owned.hasState = true;
          // A concurrent call has replaced the session, and the replacement lacks the state of this call.
          if (owned.handle !== handle) owned.handle.closeWhenIdle();
        }
      }
    };
    return this.#useHandle(handle, callAndRecordState, signal);
  }

  hasLostSession({ run, sessionId }: SessionRequest): boolean {
    return sessionId !== undefined && run.findSession(this.#connection)?.id !== sessionId;
  }

  /** The redacted message of `serverError`. It is truncated after redaction, since truncation could split a secret. */
  formatError(serverError: McpServerError): string {
    return truncateEnd(this.redactor.redact(serverError.message), MAX_MESSAGE_LENGTH);
  }

  closeWhenIdle(): void {
    this.#isDraining = true;
    this.#pooledHandle?.closeWhenIdle();
  }

  /** The run's own session, which is opened or replaced if necessary. Undefined if the run uses the shared one. */
  #getOwnedSession(run: RunSessions): OwnedSession | undefined {
    // A session of an earlier revision would otherwise hold a slot that the new session needs.
    run.closeStaleSession(this.#connection.id, this.revision);
    const owned = run.findSession(this.#connection);
    if (owned && !owned.handle.isDraining) return owned;
    if (this.#isShared) {
      run.closeStaleSession(this.#connection.id);
      return undefined;
    }
    const handle = this.#createHandle((signal) => this.#openRunSession(run.runId, signal), run.reservation);
    if (!owned) return run.addSession(this.#connection, handle);
    owned.handle = handle;
    return owned;
  }

  #useSharedSession<T>(operation: (session: Session) => T | Promise<T>, signal: AbortSignal): Promise<T> {
    const handle = this.#getPooledHandle();
    const runIfShareable = (session: Session) => {
      if (this.#server.shared || session.isStateless) return operation(session);
      throw new McpServerError("session_expired", "The server has begun to keep sessions");
    };
    return this.#useHandle(handle, runIfShareable, signal);
  }

  async #useHandle<T>(
    handle: SessionHandle,
    operation: (session: Session) => T | Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    try {
      return await handle.useSession(operation, signal);
    } catch (error) {
      const serverError = toMcpServerError(error);
      if (signal?.aborted) throw serverError;
      if (serverError.kind === "session_expired") {
        handle.closeWhenIdle();
        // A new session needs no request in the modern era, so only a new probe shows that the server has changed.
        if (this.#transportSelection?.era?.kind === "modern") this.#transportSelection = undefined;
      }
      if (serverError.kind === "timeout" && !(await handle.session?.checkLiveness())) handle.closeWhenIdle();
      if (serverError.kind !== "rejected" && serverError.kind !== "rate_limited") this.#toolListExpiresAt = 0;
      throw serverError;
    } finally {
      if (this.#isDraining && handle === this.#pooledHandle) handle.closeWhenIdle();
    }
  }

  async #loadToolList(): Promise<ServerToolList> {
    try {
      const definitions = await this.#requestToolList(MAX_LIST_RETRIES);
      this.#detectPreset(definitions);
      const source = { server: this.#connection.name, preset: this.preset, redactor: this.redactor };
      this.#toolList = ServerToolList.from(definitions, source, this.#toolList);
      this.#cachedTimeout = undefined;
      this.lastResponseAt = performance.now();
      return this.#toolList;
    } catch (error) {
      const serverError = toMcpServerError(error);
      this.#toolListExpiresAt = 0;
      const isTimeout =
        serverError.kind === "timeout" ||
        (serverError.cause instanceof McpServerError && serverError.cause.kind === "timeout");
      if (isTimeout) this.#cachedTimeout = { serverError, expiresAt: performance.now() + TIMEOUT_CACHE_TTL_MS };
      throw serverError;
    }
  }

  #detectPreset(definitions: unknown[]): void {
    if (this.preset || this.#server.preset === "none") return;
    this.preset = detectPresetByTools(definitions);
    if (!this.preset) return;
    // The session and the tool list were created without the preset.
    this.#pooledHandle?.closeWhenIdle();
    this.#toolList = undefined;
  }

  async #requestToolList(remainingRetries: number): Promise<unknown[]> {
    try {
      return await this.#useHandle(this.#getPooledHandle(), (session) => {
        // Set before the request, so that a `list_changed` notification during the request invalidates it.
        this.#toolListExpiresAt = performance.now() + TOOL_LIST_TTL_MS[this.#isChild ? "child" : "remote"];
        return session.listTools();
      });
    } catch (error) {
      const { kind } = toMcpServerError(error);
      if (remainingRetries === 0 || (kind !== "session_expired" && kind !== "connection_lost")) throw error;
      return this.#requestToolList(remainingRetries - 1);
    }
  }

  #getPooledHandle(): SessionHandle {
    if (!this.#pooledHandle || this.#pooledHandle.isDraining)
      this.#pooledHandle = this.#createHandle((openSignal) => this.#openSession(openSignal));
    return this.#pooledHandle;
  }

  #createHandle(openSession: (signal: AbortSignal) => Promise<Session>, reservation?: SlotReservation): SessionHandle {
    const { options, processLimiter, handles, isClosed } = this.#pool;
    if (isClosed) throw new McpServerError("unreachable", "The worker is stopping");
    return new SessionHandle({
      openSession,
      reservation,
      processLimiter: this.#isChild ? processLimiter : undefined,
      idleMs: options.idleMs,
      openHandles: handles,
    });
  }

  async #openRunSession(runId: string | undefined, signal: AbortSignal): Promise<Session> {
    const session = this.#pooledHandle?.detachSession() ?? (await this.#openSession(signal, runId));
    this.#runIdBySession.set(session, runId);
    return session;
  }

  async #openSession(signal: AbortSignal, runId?: string): Promise<Session> {
    // Loaded lazily: the SDK would more than double a worker's startup time, and some runs use no server.
    const { connectSession } = await import("../transports/connect.ts");
    const { options } = this.#pool;
    const { agent, name } = this.#connection;
    let openedSession: Session | undefined;
    const getLogFields = () => ({
      run: runId ?? (openedSession && this.#runIdBySession.get(openedSession)),
      agent,
      server: name,
    });
    const { session, selection } = await connectSession(
      {
        server: this.#server,
        preset: this.preset,
        ...this.access,
        redact: this.redactor.redact,
        onStderr: (line) => options.log.debug({ ...getLogFields(), line }, "MCP server wrote to stderr"),
        onCrash: (reason) => options.log.warn({ ...getLogFields(), reason }, "MCP server ended by itself"),
        onToolsChanged: () => {
          // A tool list change in a session that a run owns is the state of that run, not of the connection.
          if (this.#isShared) this.#toolListExpiresAt = 0;
        },
      },
      this.#transportSelection,
      signal,
    );
    openedSession = session;
    this.#transportSelection = selection;
    this.#isStateless = session.isStateless;
    return session;
  }
}
