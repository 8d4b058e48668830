import { asArray, asObject, type JsonObject } from "@errand/protocol";

/**
 * Parses a Chat Completions response. Some gateways send a tool call's `arguments` as an object, in which `JSON.parse`
 * would round a 64-bit id. Such a value is converted to JSON text with every digit preserved.
 */
export function parseResponseBody(text: string): JsonObject {
  const body = asObject(JSON.parse(text));
  let losslessCalls: JsonObject[] | undefined;
  for (const [index, call] of getFunctionCalls(body).entries()) {
    if (typeof (call.arguments ?? "") === "string") continue;
    // A separate parse, because a reviver is not given a value's path, and numbers elsewhere must remain numbers.
    losslessCalls ??= getFunctionCalls(asObject(JSON.parse(text, preserveNumberSource)));
    call.arguments = JSON.stringify(losslessCalls[index]?.arguments);
  }
  return body;
}

/** Returns the `function` member of each tool call in the first choice. */
function getFunctionCalls({ choices }: JsonObject): JsonObject[] {
  const message = asObject(asObject(asArray(choices)[0]).message);
  return asArray(message.tool_calls).map((toolCall) => asObject(asObject(toolCall).function));
}

function preserveNumberSource(_key: string, value: unknown, { source }: { source?: string }): unknown {
  return typeof value === "number" && source ? JSON.rawJSON(source) : value;
}
