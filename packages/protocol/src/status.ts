import { z } from "zod";
import { Time } from "./events.ts";
import { ToolKind } from "./tool-policy.ts";

const Pause = z.object({
  scope: z.enum(["account", "model"]),
  model: z.string().nullable().describe("The paused model, if `scope` is `model`"),
  reason: z.string(),
  since: Time,
});

export const QueueStatus = z.object({
  queued: z.int(),
  running: z.int(),
  waiting: z.int(),
  oldest_queued_s: z.number(),
  due: z.int().describe("The number of jobs that need a worker now. Scale to zero when it is 0"),
  workers: z.int(),
  slots: z.int(),
  webhooks_pending: z.int(),
  config_mismatch: z
    .object({ workers: z.int(), message: z.string() })
    .nullable()
    .describe("The live workers whose agents and servers differ from those of the API that started last"),
  paused: z.object({ reason: z.string(), since: Time }).nullable().describe("The pause of the whole backlog"),
  pauses: z.array(Pause).describe("Every pause with its scope: the account's first, then the models' by age"),
});
export type QueueStatus = z.infer<typeof QueueStatus>;

/** The result of a worker's connection test. `kind` is from the server or the preset, before tool settings apply. */
export const Inspection = z.object({
  status: z.enum(["connected", "needs_sign_in", "unreachable"]),
  error: z.string().nullable(),
  tools: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      kind: ToolKind,
      repeatable: z.boolean().optional(),
      tokens: z.int(),
    }),
  ),
});
export type Inspection = z.infer<typeof Inspection>;
