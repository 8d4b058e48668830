import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ResponseTooLargeError } from "@errand/net";
import type { ServerConfig } from "@errand/protocol";
import {
  deserializeMessage,
  type JSONRPCMessage,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { getErrorMessage, McpServerError } from "../errors.ts";
import { LineBuffer } from "./line-buffer.ts";
import { encodeMessage } from "./long-numbers.ts";
import type { TransportOptions } from "./options.ts";
import { type ProcessGroup, startProcessGroup } from "./process-group.ts";

const MAX_MESSAGE_MIB = 32;
const MAX_STDERR_LINE_LENGTH = 65_536;
const STDERR_TAIL_LENGTH = 600;
const CONFIG_ERROR_CODES = new Set(["ENOENT", "EACCES", "ENOTDIR", "ERR_INVALID_ARG_VALUE"]);

/**
 * MCP over the stdio of a child process. The SDK's transport signals only the direct child and inherits more
 * environment variables.
 */
export class ChildTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Set if the transport closed without a call to `close()`. */
  failure?: McpServerError;
  readonly #options: TransportOptions;
  readonly #stdoutBuffer = new LineBuffer(MAX_MESSAGE_MIB * 2 ** 20);
  #processGroup?: ProcessGroup;
  #temporaryDirectory?: string;
  #closePromise?: Promise<void>;
  #stderrLine = "";
  #stderrTail = "";
  #hasRedactedStderr = false;

  constructor(options: TransportOptions) {
    this.#options = options;
  }

  get isClosing(): boolean {
    return this.#closePromise !== undefined;
  }

  async start(): Promise<void> {
    const { command, cwd } = this.#options.server;
    try {
      this.#processGroup = startProcessGroup(this.#addDefaultEnv());
      await once(this.#processGroup.child, "spawn");
    } catch (error) {
      if (error instanceof McpServerError) throw error;
      const { code = "" } = error as NodeJS.ErrnoException;
      const notFoundReason = cwd ? `no such command, or no directory "${cwd}"` : "no such command";
      const message = `Could not start "${command}": ${code === "ENOENT" ? notFoundReason : code || getErrorMessage(error)}`;
      throw new McpServerError(CONFIG_ERROR_CODES.has(code) ? "misconfigured" : "unreachable", message);
    }
    const { child } = this.#processGroup;
    for (const emitter of [child, child.stdin, child.stdout, child.stderr]) emitter.on("error", () => {});
    child.stdout.on("data", (chunk: Buffer) => this.#readStdout(chunk));
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.#readStderr(text));
    child.once("exit", () => this.#closeWithError("connection_lost"));
  }

  send(message: JSONRPCMessage): Promise<void> {
    return new Promise((resolve, reject) => {
      // A server processes only complete lines, so a failed write has delivered nothing.
      const rejectAsUnsent = () => reject(new McpServerError("session_expired", "The server has exited"));
      if (!this.#processGroup || this.isClosing) return rejectAsUnsent();
      this.#processGroup.child.stdin.write(serializeMessage(message), (error) => {
        if ((error as NodeJS.ErrnoException | null)?.code !== "EPIPE") return resolve();
        rejectAsUnsent();
        this.#closeWithError("connection_lost");
      });
    });
  }

  close(): Promise<void> {
    this.#closePromise ??= this.#stopProcess();
    return this.#closePromise;
  }

  /** Appends the end of the server's stderr, which usually has the cause of the failure. */
  appendStderrTail(message: string): string {
    return this.#stderrTail ? `${message}. Its last output: ${this.#stderrTail.trim()}` : message;
  }

  #addDefaultEnv(): ServerConfig {
    const { server, preset } = this.#options;
    if (!preset?.getDefaultEnv) return server;
    this.#temporaryDirectory = mkdtempSync(join(tmpdir(), `errand-${preset.id}-`));
    return { ...server, env: { ...preset.getDefaultEnv(server, this.#temporaryDirectory), ...server.env } };
  }

  #closeWithError(kind: "connection_lost" | "invalid_response", message = ""): void {
    if (this.isClosing) return;
    this.failure = new McpServerError(kind, message);
    void this.close();
  }

  async #stopProcess(): Promise<void> {
    await this.#processGroup?.stop();
    if (this.#temporaryDirectory) await rm(this.#temporaryDirectory, { recursive: true, force: true }).catch(() => {});
    this.#readStderr("\n");
    if (this.failure) {
      const { signalCode, exitCode } = this.#processGroup?.child ?? {};
      const exitMessage = `The server exited with ${signalCode ?? `code ${exitCode}`}`;
      this.failure.message = this.appendStderrTail(this.failure.message || exitMessage);
      if (this.#hasRedactedStderr) this.failure.hasRedaction = true;
      this.#options.onCrash(this.failure.message);
    }
    this.onclose?.();
  }

  #readStdout(chunk: Buffer): void {
    try {
      for (const line of this.#stdoutBuffer.readLines(chunk)) this.#readMessage(line);
    } catch {
      this.#closeWithError("invalid_response", `The server sent a message of more than ${MAX_MESSAGE_MIB} MiB`);
    }
  }

  #readMessage(line: string): void {
    try {
      this.onmessage?.(deserializeMessage(encodeMessage(line)));
    } catch (error) {
      if (error instanceof ResponseTooLargeError) this.#closeWithError("invalid_response", error.message);
      // Some servers log to stdout. The next line may be a valid message.
      this.onerror?.(error as Error);
    }
  }

  /** Processes complete lines only, because a secret that is split across chunks cannot be redacted. */
  #readStderr(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.#stderrLine + lines[0];
    this.#stderrLine = (lines.pop() ?? "").slice(0, MAX_STDERR_LINE_LENGTH);
    for (const line of lines) {
      if (!line.trim()) continue;
      const redactedLine = line.length < MAX_STDERR_LINE_LENGTH ? this.#options.redact(line) : "(a very long line)";
      this.#hasRedactedStderr ||= line.length < MAX_STDERR_LINE_LENGTH && redactedLine !== line;
      this.#stderrTail = `${this.#stderrTail}\n${redactedLine}`.slice(-STDERR_TAIL_LENGTH);
      this.#options.onStderr(redactedLine);
    }
  }
}
