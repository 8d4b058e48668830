/**
 * Implements `ToolProvider` over MCP: transports, the pool of sessions and child processes, result rendering, OAuth and
 * presets. May import protocol and net.
 */

export { correctToolSettings } from "./correct-tool-settings.ts";
export * from "./oauth/index.ts";
export type { McpPoolOptions } from "./pool/options.ts";
export { createMcpPool, type McpPool, type ServerInspection } from "./pool/pool.ts";
export type { HoldOptions } from "./pool/session-holds.ts";
export * from "./presets/index.ts";
export { renderToolOutput } from "./results/render-tool-output.ts";
export type { SecretSource } from "./secrets/find-secrets.ts";
export type { RunToolProvider, ToolProviderOptions } from "./tool-provider.ts";
