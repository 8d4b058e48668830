import type { Tool } from "@errand/protocol";
import { measureToolDefinition, type SizedToolDefinition } from "./definition.ts";

/** Beyond this, a server's deferred tools are counted instead of named. */
const MAX_INDEX_CHARS = 2000;

const STRING_SCHEMA = { type: "string" };
const FIND_PARAMETERS = { type: "object", properties: { query: STRING_SCHEMA }, required: ["query"] };

const DECLINE = measureToolDefinition({
  name: "decline",
  description: "End without doing the task.",
  parameters: { type: "object", properties: { reason: STRING_SCHEMA }, required: ["reason"] },
});

const READ_RESULT = measureToolDefinition({
  name: "read_result",
  description: "Read a partly shown result from offset, or find text in it.",
  parameters: {
    type: "object",
    properties: { id: STRING_SCHEMA, offset: { type: "integer", minimum: 0 }, find: STRING_SCHEMA },
    required: ["id"],
  },
});

/** A server's tool always has `__` in its name, so it cannot collide with a built-in tool. */
export function getBuiltinTools(deferred: readonly Tool[]): Map<string, SizedToolDefinition> {
  const sizedDefinitions =
    deferred.length > 0 ? [DECLINE, READ_RESULT, defineFindTools(deferred)] : [DECLINE, READ_RESULT];
  return new Map(sizedDefinitions.map((sizedDefinition) => [sizedDefinition.definition.name, sizedDefinition]));
}

/** The description lists the deferred tool names: they cost few tokens, and models rarely search without them. */
function defineFindTools(deferred: readonly Tool[]): SizedToolDefinition {
  const servers = [...new Set(deferred.map((tool) => tool.server))];
  const index = servers.map((server) => {
    const names = deferred.filter((tool) => tool.server === server).map((tool) => tool.name);
    const nameList = names.join(" ");
    return `${server}: ${nameList.length <= MAX_INDEX_CHARS / servers.length ? nameList : `${names.length} tools`}`;
  });
  const description = `Load more tools, by names or keywords.\n${index.join("\n")}`;
  return measureToolDefinition({ name: "find_tools", description, parameters: FIND_PARAMETERS });
}
