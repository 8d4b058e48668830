import { z } from "zod";
import { DEFAULT_AGENT } from "../agent.ts";
import { Time } from "../events.ts";
import { Scope } from "../routes/route.ts";
import { DisplayName } from "./names.ts";

export const KeyId = z.string().regex(/^key_[0-9a-f]{24}$/, "must be the id of an issued key");

const KeySettings = z.strictObject({
  name: DisplayName,
  scopes: z.array(Scope).min(1).max(20),
  agents: z.array(z.string().min(1).max(100)).max(100).describe("The config file's agents that it may run"),
  all_usage: z.boolean().describe("Whether the scope usage shows every key's usage, and not only its own"),
  daily_budget_usd: z.number().min(0).max(1_000_000).nullable().describe("Per UTC day; null for no limit"),
  max_concurrent: z
    .int()
    .min(1)
    .max(1_000_000)
    .nullable()
    .describe("Maximum concurrent runs; further runs stay queued"),
  requests_per_minute: z.int().min(1).max(1_000_000).nullable().describe("Further requests get a 429"),
});

export const NewKey = KeySettings.extend({
  scopes: KeySettings.shape.scopes.default(["run"]),
  agents: KeySettings.shape.agents.default([DEFAULT_AGENT]),
  all_usage: KeySettings.shape.all_usage
    .optional()
    .describe("Default: true for a key with usage and no other scope but metrics"),
  daily_budget_usd: KeySettings.shape.daily_budget_usd.default(null),
  max_concurrent: KeySettings.shape.max_concurrent.default(null),
  requests_per_minute: KeySettings.shape.requests_per_minute.default(null),
});
export type NewKey = z.infer<typeof NewKey>;

export const KeyChange = KeySettings.partial();
export type KeyChange = z.infer<typeof KeyChange>;

export const KeyRotation = z.strictObject({
  grace_s: z.int().min(0).max(604_800).default(0).describe("Seconds for which the old key remains valid"),
  new_webhook_secret: z.boolean().default(false).describe("Replace the webhook secret too"),
});
export type KeyRotation = z.infer<typeof KeyRotation>;

export const ApiKey = z.object({
  id: z.string(),
  ...KeySettings.shape,
  hint: z.string().describe("The last four characters of the key"),
  created_at: Time,
  rotated_at: Time.nullable(),
  revoked_at: Time.nullable(),
});
export type ApiKey = z.infer<typeof ApiKey>;

export const IssuedKey = ApiKey.extend({
  key: z.string().describe("Returned once; only its hash is stored"),
  webhook_secret: z.string().describe("Signs this key's webhooks"),
});
export type IssuedKey = z.infer<typeof IssuedKey>;

/** The API key that authenticated the request. */
export const Me = z.object({ id: z.string(), ...KeySettings.shape });
export type Me = z.infer<typeof Me>;
