import {
  type JsonObject,
  runThrottled,
  type Tool,
  type ToolCallPart,
  truncateEnd,
  type Warning,
} from "@errand/protocol";
import { runWithCpuTimeout, TIMED_OUT } from "../../json/schema/cpu-timeout.ts";
import { type TaskOwner, validateArguments } from "../../json/schema/schedule-task.ts";
import { sanitizeName } from "../../tools/names.ts";
import { getOfferedTools } from "../../tools/offered-tools.ts";
import { resolveName, type ToolRegistry } from "../../tools/tool-registry.ts";
import { decodeBySchema } from "./decode-by-schema.ts";
import { parseArguments } from "./parse-arguments.ts";

/** Decoding takes time proportional to the size of the arguments times that of the schema. */
const DECODE_TIMEOUT_MS = 30;

export type CallTarget = Pick<ToolCallPart, "name" | "arguments">;

export interface ParsedToolCall {
  /** A valid function name, even if no tool has it. */
  name: string;
  /** Undefined for built-in tools and unknown names. */
  tool?: Tool;
  value: JsonObject;
  /** The arguments for the transcript: always a JSON object. */
  text: string;
  repairs: { repair: string; original: string }[];
  /** The error returned to the model instead of executing the call. */
  problem?: string;
  warning?: Warning;
}

/** Resolves a call's name and validates its arguments. Only unambiguous errors are repaired. */
export async function parseToolCall(
  target: CallTarget,
  registry: ToolRegistry,
  offeredNames: Iterable<string>,
  owner: TaskOwner,
): Promise<ParsedToolCall> {
  const original = target.arguments;
  const [resolved, parsed] = await runThrottled(
    owner.apiKeyId,
    () => [resolveName(registry, target.name), parseArguments(original)] as const,
  );
  const entry = resolved === undefined ? undefined : registry.byName.get(resolved);
  const name = resolved ?? sanitizeName(target.name);
  const call: ParsedToolCall = { name, tool: entry?.tool, value: {}, text: "{}", repairs: [] };
  if (name !== target.name) call.repairs.push({ repair: "tool_name", original: target.name });

  if (parsed.ok) {
    call.value = parsed.value;
    call.text = parsed.repairs.length > 0 ? JSON.stringify(parsed.value) : original;
    for (const repair of parsed.repairs) call.repairs.push({ repair, original });
  } else {
    call.repairs.push({ repair: "unreadable_arguments", original });
    call.problem = `Not run: the arguments cannot be used, as ${parsed.problem}. You sent: ${truncateEnd(original, 120)}`;
  }

  const schema = entry?.tool.inputSchema ?? (resolved && registry.builtinTools.get(resolved)?.definition.parameters);
  if (!schema) {
    const names = getOfferedTools(registry, offeredNames).definitions.map((definition) => definition.name);
    return { ...call, problem: `No such tool: ${truncateEnd(target.name, 80)}. The tools are: ${names.join(", ")}` };
  }
  // An excluded tool is denied whatever its arguments.
  if (call.problem || entry?.excluded) return call;

  let validation = await validateArguments(schema, call.value, owner);
  const isSchemaTooSlow = validation.type === "timed_out" && validation.isCompilation;
  if (isSchemaTooSlow) validation = { type: "unusable", problem: "takes too long to compile." };
  if (validation.type === "invalid" || validation.type === "unusable") {
    const decodeArguments = () => decodeBySchema(call.value, schema, { dropNulls: entry?.tool.kind !== "write" });
    const result = await runThrottled(owner.apiKeyId, () => runWithCpuTimeout(DECODE_TIMEOUT_MS, decodeArguments));
    const decoded = result === TIMED_OUT ? call.value : result;
    const text = JSON.stringify(decoded);
    if (text !== JSON.stringify(call.value)) {
      if (!isSchemaTooSlow) validation = await validateArguments(schema, decoded, owner);
      Object.assign(call, { value: decoded, text });
      call.repairs.push({ repair: "argument_types", original });
    }
  }

  if (validation.type === "unusable") {
    const message = `Arguments to ${entry?.label} are validated only by the server, since its schema ${validation.problem}`;
    call.warning = { code: "schema_unchecked", message };
  } else if (validation.type !== "valid") {
    const problem =
      validation.type === "invalid" ? validation.problem : "they took too long to check against the schema";
    call.problem = `Not run: invalid arguments: ${problem}.`;
  } else if (name === "decline" && !String(call.value.reason).trim()) {
    call.problem = "Not run: give a reason.";
  }
  return call;
}
