import { type EventOf, getTimestamp, type Tool, type ToolCall } from "@errand/protocol";
import type { ActiveRun } from "../active-run.ts";
import { isInTranscript } from "../context/transcript.ts";
import type { Call } from "../state/run-state.ts";
import { classifyRepeat } from "./classify-repeat.ts";
import { findPlaceholder } from "./find-placeholder.ts";
import type { ToolRegistry } from "./tool-registry.ts";

type PermittedCall = { call: Call; toolCall: ToolCall; destination: string | undefined };
export type AuthorizedCall = PermittedCall & { type: "authorized"; tool: Tool };
export type PendingApproval = PermittedCall & { type: "needs_approval"; reason: string; remedy: string };
type WithheldCall = { type: "withheld"; event: EventOf<"tool.withheld" | "call.answered"> };
export type AuthorizationResult = AuthorizedCall | PendingApproval | WithheldCall;

type WithheldStatus = EventOf<"tool.withheld">["status"];

export function createWithheldEvent(
  call: Call,
  toolCall: ToolCall,
  status: WithheldStatus,
  result: string,
): EventOf<"tool.withheld"> {
  return { type: "tool.withheld", at: getTimestamp(), call: call.key, ...toolCall, status, result };
}

/** Decides from the request and the current policy whether `call` may be sent. It has no side effect. */
export async function authorizeToolCall(
  { turn, state }: ActiveRun,
  registry: ToolRegistry,
  call: Call,
): Promise<AuthorizationResult> {
  const { approval, decision } = call;
  // The approved tool and arguments are sent, even if `call.name` now resolves to another tool.
  const entry = approval
    ? registry.entries.find(({ tool }) => tool.server === approval.server && tool.name === approval.tool)
    : registry.byName.get(call.name);
  if (!entry) return { type: "withheld", event: createRemovedToolEvent(call) };

  const { tool } = entry;
  const args = approval?.arguments ?? call.arguments;
  const toolCall: ToolCall = { server: tool.server, tool: tool.name, kind: tool.kind, arguments: args };
  const withhold = (status: WithheldStatus, result: string): WithheldCall => ({
    type: "withheld",
    event: createWithheldEvent(call, toolCall, status, result),
  });
  if (entry.excluded) return withhold("denied", "Denied: this run may not use this tool.");
  if (decision ? decision.decision === "deny" : state.deniedSignatures.has(call.signature)) {
    const reason = decision?.reason ? `: ${decision.reason}` : "";
    const advice = state.deniedSignatures.has(call.signature) ? "Do not try it again." : "Its session had been reset.";
    return withhold("denied", `Denied by a person${reason}. ${advice}`);
  }

  const matchesTranscript = (pattern: RegExp) => isInTranscript(state.transcript, pattern);
  const policy = await turn.toolProvider.checkPolicy({ tool, arguments: args }, matchesTranscript);
  if (!policy.allowed) return withhold(policy.status, policy.reason);
  toolCall.kind = policy.kind;

  const isWrite = policy.kind === "write";
  const repeatKind = isWrite ? classifyRepeat(state, registry, call, tool) : undefined;
  if (isWrite) {
    const { read_only, dry_run } = turn.spec.request;
    if (read_only) return withhold("denied", "Denied: this run is read-only.");
    const placeholderReason = findPlaceholder(state, call);
    if (placeholderReason) return withhold("error", placeholderReason);
    if (repeatKind === "in_reply")
      return withhold("skipped", "Not sent twice: the same write is earlier in this reply.");
    if (repeatKind === "consecutive") {
      return withhold(
        "skipped",
        "Not sent again: this same write has already succeeded in this run. Do not repeat it.",
      );
    }
    if (dry_run) return withhold("skipped", "Dry run: recorded, not sent. Go on as if it had succeeded.");
  }

  const { destination } = policy;
  const session = state.sessions.get(tool.server);
  const checkServer = `Check ${tool.server} before running this again.`;
  const requireApproval = (reason: string, remedy = checkServer): PendingApproval => {
    return { type: "needs_approval", call, toolCall, destination, reason, remedy };
  };
  if (session?.areCallsStale && (isWrite || approval)) {
    // A person can judge the calls that were up for approval. Otherwise the model must plan them again.
    if (!state.step.values().some((other) => other.approval?.server === tool.server)) {
      return withhold(
        "error",
        `Not sent: the session with ${tool.server} was reset. Restore its state first, then make this call again.`,
      );
    }
    return requireApproval(
      `${entry.label} needs approval again: the session with ${tool.server} has ended, and its state is lost.`,
    );
  }
  // A migrated approval for a config file's connection has no destination.
  if (approval?.destination !== undefined && approval.destination !== destination) {
    return requireApproval(
      `${entry.label} needs approval again: ${tool.server} was reconnected or reconfigured, perhaps to another server or account.`,
    );
  }
  if (decision) return { type: "authorized", call, tool, toolCall, destination };

  if (isWrite && state.unknownSignatures.has(call.signature)) {
    return requireApproval(`${entry.label} repeats a write whose outcome is unknown, and could take effect twice.`);
  }
  const resetNote = session?.unconfirmedReset ? ` The session with ${tool.server} was reset earlier in this run.` : "";
  if (repeatKind === "after_changes") {
    const remedy = `If repeats of it are intended, set the tool's "repeatable" to true.`;
    return requireApproval(
      `${entry.label} repeats an earlier write of this run, and could take effect twice.${resetNote}`,
      remedy,
    );
  }
  if (isWrite && state.serversWithUnknownWrites.has(tool.server)) {
    return requireApproval(
      `${entry.label} needs approval because an earlier write to ${tool.server} has an unknown outcome.`,
    );
  }
  if (state.deniedAfterResetSignatures.has(call.signature)) {
    return requireApproval(`${entry.label} was denied earlier, after a session reset.`);
  }
  if (isWrite && session?.unconfirmedReset === "writes") {
    const remedy = `If ${tool.server} keeps no state between calls, set its "shared" to true.`;
    return requireApproval(`${entry.label} needs approval.${resetNote}`, remedy);
  }
  if (policy.approval === "ask") {
    return requireApproval(
      `${entry.label} needs approval.${resetNote}`,
      `Set ${policy.setting} to auto, or send on_approval: "wait".`,
    );
  }
  return { type: "authorized", call, tool, toolCall, destination };
}

function createRemovedToolEvent(call: Call): WithheldCall["event"] {
  const result = "Not sent: this tool is no longer available.";
  if (!call.approval && call.writeTarget) {
    return createWithheldEvent(
      call,
      { ...call.writeTarget, kind: "write", arguments: call.arguments },
      "error",
      result,
    );
  }
  if (!call.approval) {
    return { type: "call.answered", at: getTimestamp(), call: call.key, name: call.name, status: "error", result };
  }
  const { server, tool, kind, arguments: args } = call.approval;
  return createWithheldEvent(call, { server, tool, kind, arguments: args }, "denied", result);
}
