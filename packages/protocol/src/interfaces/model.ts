import type { AssistantMessage } from "../assistant-message.ts";
import type { EventOf } from "../events.ts";
import type { Cost, Tokens } from "../money.ts";

/** Immutable, so a Model may cache its serialized form by identity. */
export type Message =
  | { role: "system" | "user"; content: string }
  | AssistantMessage
  | { role: "tool"; tool_call_id: string; content: string };

/** Immutable, and the same object across steps and runs. */
export interface ToolDefinition {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

/** Indexed like the transcript's messages. */
export type SerializedMessages = { message: Message; bytes: Uint8Array }[];

export interface ModelRequest {
  model: string;
  messages: readonly Message[];
  /**
   * A per-turn cache that the Model populates. With a WeakMap in the Model instead, V8 would promote each ended run's
   * transcript to the old generation, and need a major GC to free it.
   */
  serializedMessages: SerializedMessages;
  /** Immutable, and usually the same array across steps and runs. */
  tools: readonly ToolDefinition[];
  /** Equal for requests with the same prefix, so that a gateway can route them to a warm cache. */
  cacheKey: string;
  /** The usage to charge, as `estimated`, if the call was billed but reported no usage. */
  estimate: Tokens;
}

/** `finish_reason` is `length` whenever the reply was truncated, regardless of the provider's own value. */
export type ModelAttempt = EventOf<"model.replied" | "model.failed">;

export interface ModelInfo {
  contextTokens: number;
  maxOutputTokens: number;
  /** The cost of these tokens, as `estimated`, or `unknown` when the model has no price. */
  estimate(tokens: Tokens): Cost;
}

/** One attempt, with no retry. Never rejects: an error or an abort resolves to a `model.failed`. */
export type PreparedCall = (signal: AbortSignal) => Promise<ModelAttempt>;

export interface Model {
  /** Cached, and never rejects. */
  getInfo(model: string): Promise<ModelInfo>;
  /** Builds the request without sending it. Never rejects. */
  prepareCall(request: ModelRequest): Promise<PreparedCall>;
}
