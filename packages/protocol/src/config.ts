import { z } from "zod";
import { ApprovalMode, ToolSettings } from "./tool-policy.ts";

const HttpUrl = z.url({ protocol: /^https?$/ });
const StringRecord = z.record(z.string(), z.string());
const DAY_S = 86_400;

export const Limits = z.strictObject({
  max_steps: z.int().min(1).max(1000).describe("Maximum model replies per run"),
  max_tool_calls: z.int().min(0).max(10_000),
  timeout_s: z
    .number()
    .positive()
    .max(DAY_S)
    .describe("Active time, excluding time in the queue or waiting for approval"),
  max_cost_usd: z.number().positive().max(1_000_000),
});
export type Limits = z.infer<typeof Limits>;

const DEFAULT_LIMITS: Limits = { max_steps: 12, max_tool_calls: 20, timeout_s: 120, max_cost_usd: 0.25 };

export const Price = z
  .strictObject({
    input: z.number().min(0),
    cached_input: z.number().min(0).optional(),
    output: z.number().min(0),
  })
  .describe("USD per million tokens");
export type Price = z.infer<typeof Price>;

export const ModelConfig = z.strictObject({
  base_url: HttpUrl.default("https://openrouter.ai/api/v1").describe("Any OpenAI-compatible endpoint"),
  api_key: z.string().optional().describe("Default: OPENROUTER_API_KEY, when the endpoint is OpenRouter"),
  default: z.string().min(1).default("deepseek/deepseek-v4.1-flash-1214"),
  fallbacks: z.array(z.string().min(1)).default([]),
  prices: z.record(z.string(), Price).default({}),
  max_output_tokens: z.int().positive().default(4096).describe("Maximum output tokens per reply"),
  context_tokens: z.int().positive().optional().describe("Default: the value in the endpoint's model list"),
  timeout_s: z.number().positive().max(DAY_S).default(60).describe("Timeout per attempt"),
  headers: StringRecord.default({}),
  extra_body: z.record(z.string(), z.unknown()).default({}).describe("Merged into every request"),
});
export type ModelConfig = z.infer<typeof ModelConfig>;

export const ServerConfig = z.strictObject({
  preset: z.string().optional().describe("A preset's id, or `none`"),
  url: HttpUrl.optional(),
  transport: z.enum(["http", "sse"]).optional().describe("Default: Streamable HTTP, then SSE"),
  headers: StringRecord.optional(),
  command: z.string().min(1).optional(),
  args: z.array(z.string()).optional(),
  env: StringRecord.optional(),
  cwd: z.string().optional(),
  approval: ApprovalMode.optional().describe("Server-wide default; a tool's setting overrides it"),
  shared: z.boolean().optional().describe("Runs may share one MCP connection"),
  timeout_s: z.number().positive().max(DAY_S).optional().describe("Timeout per tool call"),
  tools: z.record(z.string(), ToolSettings).optional(),
});
export type ServerConfig = z.infer<typeof ServerConfig>;

const Servers = z.record(z.string().min(1).max(100), ServerConfig).default({});

const AgentConfig = z.strictObject({
  instructions: z.string().optional(),
  model: z.string().min(1).optional(),
  limits: Limits.partial().default({}),
  servers: Servers,
});

export const Config = z.strictObject({
  model: ModelConfig.prefault({}),
  limits: Limits.partial()
    .prefault({})
    .transform((limits): Limits => ({ ...DEFAULT_LIMITS, ...limits })),
  worker: z
    .strictObject({
      concurrency: z.int().positive().default(200).describe("Maximum concurrent runs"),
      lease_s: z
        .number()
        .min(0.5)
        .max(3600)
        .default(15)
        .describe("A crashed worker's runs are taken over within two lease periods"),
      session_hold_s: z
        .number()
        .min(0)
        .max(DAY_S)
        .default(900)
        .describe("How long a run's own MCP sessions stay open while it waits"),
      shutdown_timeout_s: z
        .number()
        .min(0)
        .max(DAY_S)
        .default(60)
        .describe("How long a write that was sent may take to finish after SIGTERM"),
      max_children: z.int().positive().default(16).describe("Maximum concurrent MCP child processes"),
      max_held_children: z
        .int()
        .min(0)
        .default(32)
        .describe("Maximum MCP child processes kept for waiting runs, in addition to max_children"),
      idle_s: z.number().positive().max(DAY_S).default(30).describe("Idle timeout of an MCP connection"),
    })
    .prefault({}),
  retention: z
    .strictObject({
      runs_days: z.number().positive().default(30),
      journals_days: z.number().positive().default(7),
      approvals_hours: z.number().positive().default(24),
      idempotency_hours: z.number().positive().default(24),
    })
    .prefault({}),
  network: z
    .strictObject({
      allow: z
        .array(z.string().min(1))
        .default([])
        .describe("Private hosts or CIDRs that webhooks and API-created connections may access"),
    })
    .prefault({}),
  servers: Servers.describe("The connections of the agent `default`"),
  agents: z.record(z.string().min(1).max(100), AgentConfig).default({}),
});
export type Config = z.output<typeof Config> & {
  /** The file's servers and agents before `${NAME}` references are expanded. It identifies the config across processes. */
  unexpandedAgents?: unknown;
};
