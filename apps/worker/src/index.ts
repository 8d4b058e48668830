/**
 * Owns the processors: execute a run's turn, deliver a webhook, list a server's tools, run maintenance.
 * Imports the packages, and wires the loop to the store, the model and MCP.
 */

export type { OwnSecrets } from "./secret-sources.ts";
export { type RunningWorker, startWorker, type WorkerOptions } from "./start-worker.ts";
