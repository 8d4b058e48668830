import { z } from "zod";
import { QueueStatus } from "../status.ts";
import { Usage, UsageGroup } from "../usage.ts";
import { createPageSchema, defineRoutes } from "./route.ts";
import { DayOrTime, LabelFilter } from "./runs.ts";

export const Budget = z.object({
  key: z.string(),
  name: z.string(),
  daily_budget_usd: z.number(),
  spent_usd: z.number().describe("Spending in the current UTC day"),
});
export type Budget = z.infer<typeof Budget>;

const Health = z.object({ status: z.literal("ok") });

export const SERVICE_ROUTES = defineRoutes({
  getUsage: {
    method: "get",
    path: "/v1/usage",
    scope: ["usage"],
    tag: "Usage",
    summary: "Aggregate runs, tokens and cost",
    description: "The caller's own usage, unless it is an admin, has all_usage, or names an agent that it edits.",
    query: z.strictObject({
      group_by: UsageGroup.default("day"),
      from: DayOrTime.optional().describe("The first UTC day"),
      to: DayOrTime.optional().describe("The last UTC day"),
      key: LabelFilter,
      agent: LabelFilter,
      customer: LabelFilter,
      format: z.enum(["json", "csv"]).optional().describe("Default: negotiated from the Accept header"),
    }),
    response: Usage,
    media: ["text/csv"],
  },
  listBudgets: {
    method: "get",
    path: "/v1/usage/budgets",
    scope: ["usage"],
    tag: "Usage",
    summary: "Compare today's spending with each key's daily budget",
    response: createPageSchema(Budget),
  },
  getStatus: {
    method: "get",
    path: "/v1/status",
    scope: "key",
    tag: "Service",
    summary: "Read queue depth, due work, workers and any pause",
    response: QueueStatus,
  },
  getMetrics: {
    method: "get",
    path: "/metrics",
    scope: ["metrics"],
    tag: "Service",
    summary: "Read Prometheus metrics",
    media: ["text/plain"],
  },
  getHealth: {
    method: "get",
    path: "/healthz",
    scope: "open",
    tag: "Service",
    summary: "Check that the process is alive",
    response: Health,
  },
  getReadiness: {
    method: "get",
    path: "/readyz",
    scope: "open",
    tag: "Service",
    summary: "Check that Redis responds",
    response: Health,
  },
  getOpenApi: {
    method: "get",
    path: "/openapi.json",
    scope: "open",
    tag: "Service",
    summary: "Read this API's OpenAPI document",
    response: z.record(z.string(), z.unknown()),
  },
});
