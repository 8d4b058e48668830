import { isObject, type JsonObject } from "@errand/protocol";

const TARGET_ID_FIELDS = ["page_id", "block_id", "database_id", "data_source_id", "after"];

/** A hallucinated or miscopied id may belong to another page, so a write may target only ids that the run has seen. */
export function checkWrite(
  _tool: string,
  args: JsonObject,
  wasShown: (pattern: RegExp) => boolean,
): string | undefined {
  const parent = decodeJsonArgument(args.parent);
  const argumentGroups = [
    { path: "", fields: args },
    { path: "parent.", fields: isObject(parent) ? parent : {} },
  ];
  for (const { path, fields } of argumentGroups) {
    const unknownIdField = TARGET_ID_FIELDS.find((name) => fields[name] != null && !isKnownId(fields[name], wasShown));
    // The message omits the id, which would otherwise appear in a result and pass the next check.
    if (unknownIdField) {
      return `Not sent: ${path}${unknownIdField} is not an id from the prompt or from any result. Search for the target and copy its id exactly.`;
    }
  }
  return undefined;
}

/** The server decodes arguments that were encoded as JSON, even repeatedly. */
function decodeJsonArgument(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return decodeJsonArgument(JSON.parse(value));
  } catch {
    return value;
  }
}

function isKnownId(id: unknown, wasShown: (pattern: RegExp) => boolean): boolean {
  if (typeof id !== "string" || !/^[\w-]{1,100}$/.test(id)) return false;
  // A URL contains the id without dashes.
  const groups = /^(\w{8})-?(\w{4})-?(\w{4})-?(\w{4})-?(\w{12})$/.exec(id);
  return wasShown(groups ? new RegExp(groups.slice(1).join("-?"), "i") : new RegExp(`(?<![\\w-])${id}(?![\\w-])`));
}
