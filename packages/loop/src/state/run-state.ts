import type { AssistantMessage, EventOf, JsonObject, PlaceholderKind, Progress } from "@errand/protocol";
import type { ResultText } from "../context/result-text.ts";
import type { CallAnswer, Transcript } from "../context/transcript.ts";
import type { Turn } from "../turn.ts";
import type { FallbackState } from "./fallback-state.ts";
import type { SessionState } from "./session-state.ts";

/** One call of the latest reply. */
export interface Call {
  /** STEP.INDEX */
  readonly key: string;
  /** The tool call id in the transcript. */
  readonly id: string;
  readonly name: string;
  readonly arguments: JsonObject;
  /** Equal for calls to one tool with equal arguments. */
  readonly signature: string;
  /** An earlier call of the same reply has this signature. */
  readonly isDuplicate: boolean;
  /** The preceding call of the same reply. */
  readonly previous?: Call;
  /** The write tool that `name` resolved to when the model replied. */
  readonly writeTarget?: { server: string; tool: string };
  /** It was sent as a write whose settings allow identical repeats. */
  isRepeatable?: boolean;
  approval?: EventOf<"approval.asked">;
  decision?: EventOf<"approval.decided">;
  answer?: CallAnswer;
}

/** The state derived from a journal. New and resumed runs compute it with the same fold. */
export interface RunState {
  readonly prompt: string;
  readonly renderToolOutput: Turn["renderToolOutput"];
  readonly progress: Progress;
  readonly transcript: Transcript;
  readonly fallback: FallbackState;
  /** The names of the tools to show the model, in the order they were added. */
  readonly offeredToolNames: Set<string>;
  readonly usedCallIds: Set<string>;
  /** The latest reply's calls by key, until all are answered. */
  readonly step: Map<string, Call>;
  unansweredCount: number;
  /** The latest reply, if it made no call and no correction message followed it. */
  finalReply: AssistantMessage | null;
  /** The trimmed text of the latest answer that was rejected for only announcing a call. */
  lastAnnouncement?: string;
  /** The keys of the calls that count against `max_tool_calls`. */
  readonly countedCallKeys: Set<string>;
  /** Call signatures, by outcome. */
  readonly deniedSignatures: Set<string>;
  /** Denied together with a session reset, so the same call may be right once the state is restored. */
  readonly deniedAfterResetSignatures: Set<string>;
  readonly succeededSignatures: Set<string>;
  readonly unknownSignatures: Set<string>;
  readonly serversWithUnknownWrites: Set<string>;
  /** The signature of the latest write that took effect, or may have, in the current session with each server. */
  readonly lastWriteByServer: Map<string, string>;
  hasDeniedWrite: boolean;
  /** The model called a name that matches no tool, or a built-in tool incorrectly, and no call has succeeded since. */
  hasInvalidCall: boolean;
  /** The placeholders that Errand has inserted into this run's results. */
  readonly placeholderKinds: Set<PlaceholderKind>;
  hasClippedResults: boolean;
  readonly sessions: SessionState;
  readonly lastResults: Map<string, ResultText>;
  repeatedStepCount: number;
  serverRetryCount: number;
  /** Total characters of the results so far, as rendered and as stored. */
  renderedLength: number;
  rawLength: number;
  /** The tool lists of the latest model call. */
  toolListHashes: readonly string[];
  /** The latest reply's usage and cost with its local token count, for calibrating the next estimate. */
  lastUsage: (Pick<EventOf<"model.replied">, "usage" | "cost"> & { model: string; countedTokens: number }) | null;
  /** Set once the gateway has rejected the transcript as too long. */
  tokenCeiling: number;
}
