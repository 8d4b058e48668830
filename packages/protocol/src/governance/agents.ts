import { z } from "zod";
import { Limits } from "../config.ts";
import { Time } from "../events.ts";
import { ToolKind } from "../tool-policy.ts";
import { KeyId } from "./keys.ts";
import { DisplayName, Handle } from "./names.ts";

/** Ordered from the most to the least privileged. */
export const Role = z.enum(["full", "edit", "interact"]);
export type Role = z.infer<typeof Role>;

export const hasRole = (role: Role, requiredRole: Role): boolean =>
  Role.options.indexOf(role) <= Role.options.indexOf(requiredRole);

export const MAX_MEMBERS = 500;

export const AgentChange = z.strictObject({
  name: DisplayName.optional(),
  instructions: z.string().max(100_000).nullable().optional(),
  model: z.string().min(1).max(256).nullable().optional().describe("Null for the config file's default"),
  limits: Limits.partial()
    .optional()
    .describe("Replaces the agent's limits; an unset limit defaults to the config file's"),
});
export type AgentChange = z.infer<typeof AgentChange>;

export const NewAgent = AgentChange.extend({
  name: DisplayName,
  id: Handle.optional().describe("Admins only; never reused. Default: a generated id"),
  members: z
    .array(z.strictObject({ key: KeyId, role: Role }))
    .max(MAX_MEMBERS - 1)
    .default([])
    .describe("An issued key that creates an agent is always a full member"),
});
export type NewAgent = z.infer<typeof NewAgent>;

export const AgentView = z.object({
  id: z.string().describe("The value of `agent` in a run request"),
  name: z.string(),
  origin: z.enum(["config", "api"]).describe("Agents from the config file are read-only"),
  instructions: z.string().nullable(),
  model: z.string(),
  limits: Limits,
  own: z
    .object({ model: z.string().nullable(), limits: Limits.partial() })
    .describe("The values set on the agent; the others default to the config file's"),
  role: Role.describe("The caller's role"),
  servers: z.array(z.string()).describe("The names of its connections"),
  created_at: Time.nullable(),
  updated_at: Time.nullable(),
});
export type AgentView = z.infer<typeof AgentView>;

export const Member = z.object({ key: z.string(), name: z.string(), role: Role, added_at: Time });
export type Member = z.infer<typeof Member>;

export const ToolUsageRow = z.object({
  server: z.string(),
  tool: z.string(),
  kind: ToolKind,
  calls: z.int(),
  ok: z.int(),
  error: z.int(),
  denied: z.int(),
  skipped: z.int(),
  unknown: z.int(),
  duration_ms: z.number().describe("Total duration of the tool's calls"),
  last_run: z.string().describe("The id of the newest run that called it"),
});
export type ToolUsageRow = z.infer<typeof ToolUsageRow>;

export const ToolUsage = z.object({
  data: z.array(ToolUsageRow).describe("Sorted by call count, descending"),
  runs: z.int().describe("The number of runs counted"),
  next_cursor: z.string().nullable().describe("Set if there are older runs to count"),
});
export type ToolUsage = z.infer<typeof ToolUsage>;
