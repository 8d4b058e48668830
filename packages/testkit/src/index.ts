/**
 * Test infrastructure: Redis, real MCP servers, and mocks of the model gateway and hosted services. May import
 * protocol. Every test file loads this module, so slow dependencies are imported dynamically.
 */

export * from "./certificate.ts";
export * from "./cleanup.ts";
export * from "./errand-process.ts";
export * from "./folding-journal.ts";
export * from "./gateway/gateway.ts";
export * from "./gateway/replies.ts";
export type * from "./gateway/request.ts";
export { findRequestError } from "./gateway/request-rules.ts";
export { findSchemaError } from "./gateway/schema-rules.ts";
export * from "./http-server.ts";
export type { McpHttpKind } from "./mcp/http-endpoints.ts";
export * from "./mcp/http-server.ts";
export * from "./mcp/stdio-server.ts";
export { MCP_TEST_TOOLS, type McpCall, type McpFault, type McpTestTool } from "./mcp/tools.ts";
export * from "./notion/api.ts";
export * from "./notion/mcp-server.ts";
export { SAMPLE_IDS as NOTION_IDS } from "./notion/sample-workspace.ts";
export * from "./oauth/oauth-server.ts";
export * from "./playwright.ts";
export * from "./receiver.ts";
export * from "./redis/shared-redis.ts";
export * from "./redis/start-redis.ts";
export * from "./wait-until.ts";
