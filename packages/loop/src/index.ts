/**
 * The agent loop, written against protocol's Model, ToolProvider and Journal interfaces. Imports protocol and ajv, and
 * has no dependency on Redis, a queue, an HTTP server or an SDK.
 */
export { renderToolResult } from "./context/render-result.ts";
export { executeTurn } from "./execute-turn.ts";
export { checkOutputSchema } from "./json/schema/output-schema.ts";
export { countToolTokens } from "./tools/definition.ts";
export type * from "./turn.ts";
