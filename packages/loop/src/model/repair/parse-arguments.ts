import { isObject, type JsonObject } from "@errand/protocol";
import { parseModelJson } from "../../json/parse-exact.ts";

const MAX_ENCODINGS = 3;
const MAX_ARGUMENT_CHARS = 1_000_000;

export type ParsedArguments = { ok: true; value: JsonObject; repairs: string[] } | { ok: false; problem: string };

export function parseArguments(raw: string): ParsedArguments {
  if (raw.length > MAX_ARGUMENT_CHARS)
    return { ok: false, problem: `it is longer than ${MAX_ARGUMENT_CHARS} characters` };
  if (["", "null"].includes(raw.trim())) return { ok: true, value: {}, repairs: ["empty_arguments"] };
  const repairs = new Set<string>();
  let value: unknown = raw;
  for (let encodings = 0; typeof value === "string" && encodings < MAX_ENCODINGS; encodings += 1) {
    const parsed = parseModelJson(value);
    if (!parsed.ok) return parsed;
    value = parsed.value;
    for (const repair of parsed.repairs) repairs.add(repair);
    if (encodings > 0) repairs.add("double_encoded");
  }
  return isObject(value)
    ? { ok: true, value, repairs: [...repairs] }
    : { ok: false, problem: "it is not a JSON object" };
}
