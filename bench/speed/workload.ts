/** What one run consists of, and how the worker reaches its model and tools. */
export interface Workload {
  /** Every model call except the last requests one tool call. */
  modelCalls: number;
  tools: number;
  resultBytes: number;
  /** `events` is HTTP with each MCP reply sent as an event stream. `https` covers the gateway too. */
  transport: "http" | "events" | "https" | "stdio";
  modelDelayMs: number;
}

export const STANDARD_WORKLOAD: Workload = {
  modelCalls: 5,
  tools: 24,
  resultBytes: 4096,
  transport: "http",
  modelDelayMs: 0,
};

/** The settings passed to a worker. */
export interface WorkerSettings {
  redisUrl: string;
  /** The BullMQ queue name. Errand does not use it. */
  queue: string;
  concurrency: number;
  maxSteps: number;
  model: { base_url: string; api_key: string; default: string };
  server: { url: string } | { command: string; args: string[] };
}

export const MODEL = "mock";
export const SERVER = "crm";
