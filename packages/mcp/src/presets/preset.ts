import type { PlaceholderKind, ServerConfig } from "@errand/protocol";

/** `oauth` registers a client by itself; `oauth_client` needs one that was registered with the vendor beforehand. */
export type PresetAuth = "token" | "oauth" | "oauth_client";

/** A preset's overrides for one tool. An unset field keeps the server's value. */
export interface ToolAdvice {
  readOnly?: boolean;
  core?: boolean;
  /** Overrides the server's `idempotentHint`. */
  idempotent?: boolean;
  /** An identical call has a new, intended effect, as a key press does. */
  repeatable?: boolean;
  description?: string;
  shownSchema?: Record<string, unknown>;
}

export interface RenderedResult {
  text: string;
  /** Set if the result reports a failure of the service behind the server. */
  error?: { mayHaveExecuted: boolean };
  /** The kinds of placeholder that the renderer inserted into `text`. */
  placeholders?: PlaceholderKind[];
}

/** The defaults and overrides for one service. */
export interface Preset {
  id: string;
  name: string;
  /** An agent has one account per service, whichever preset reaches it. */
  service: string;
  recommended: boolean;
  /** Runs as a child process of the worker, not at the vendor. */
  selfHosted: boolean;
  /** It cannot be connected through the API. */
  configOnly?: true;
  auth: readonly PresetAuth[];
  /** What the vendor requires before a connection works. */
  requires: string;
  server: ServerConfig;
  /** Matches a command line that starts this server. */
  commandPattern?: RegExp;
  /** A server that lists all of these tools gets this preset, whatever its command line or URL. */
  identifyingTools?: readonly string[];
  /** Even reads change a session's state, so runs never share a session, and its calls are sent one at a time. */
  exclusiveSession?: true;
  /** Defaults for a child process's `env`. `temporaryDirectory` is removed when the process ends. */
  getDefaultEnv?(server: ServerConfig, temporaryDirectory: string): Record<string, string>;
  /** The headers or environment variables that carry `token`. Present when `auth` includes `token`. */
  createTokenSettings?(token: string): Pick<ServerConfig, "headers" | "env">;
  /** For the system prompt. */
  notes?: string;
  getToolAdvice?(name: string): ToolAdvice;
  /** Whether `args` make a call to a read tool a write. */
  isWriteCall?(tool: string, args: Record<string, unknown>): boolean;
  /** Whether a write whose result has `isError` may have executed. If undefined, the general rules decide. */
  mayHaveExecuted?(tool: string, errorText: string): boolean | undefined;
  /** A pure function of the text of a result without `isError`. It also renders stored results. */
  renderResult?(text: string): RenderedResult;
  /** Returns an error for the model if the write must not be sent. */
  checkWrite?(tool: string, args: Record<string, unknown>, wasShown: (pattern: RegExp) => boolean): string | undefined;
}
