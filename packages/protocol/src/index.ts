/**
 * Owns the shared schemas and types (config, requests, runs, events, errors) and the pure functions on them.
 * Imports zod and nothing else, so it also runs in a browser.
 */
export * from "./agent.ts";
export * from "./assistant-message.ts";
export * from "./chat-message.ts";
export * from "./config.ts";
export * from "./content.ts";
export * from "./events.ts";
export * from "./exact-json.ts";
export * from "./fairness.ts";
export * from "./governance/agents.ts";
export * from "./governance/audit.ts";
export * from "./governance/connections.ts";
export * from "./governance/keys.ts";
export * from "./governance/names.ts";
export * from "./governance/settings.ts";
export * from "./grant.ts";
export type * from "./interfaces/journal.ts";
export type * from "./interfaces/model.ts";
export type * from "./interfaces/tool-provider.ts";
export * from "./journal-entry.ts";
export * from "./json.ts";
export * from "./money.ts";
export * from "./problem.ts";
export * from "./progress.ts";
export * from "./request.ts";
export * from "./retry-policy.ts";
export * from "./routes/route.ts";
export * from "./routes/runs.ts";
export * from "./routes/service.ts";
export * from "./routes/table.ts";
export * from "./run.ts";
export * from "./status.ts";
export * from "./text.ts";
export * from "./tool-policy.ts";
export * from "./url.ts";
export * from "./usage.ts";
