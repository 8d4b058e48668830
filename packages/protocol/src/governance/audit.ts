import { z } from "zod";
import { Time } from "../events.ts";

export const AuditAction = z.enum([
  "key.created",
  "key.changed",
  "key.rotated",
  "key.revoked",
  "agent.created",
  "agent.changed",
  "agent.deleted",
  "member.set",
  "member.removed",
  "connection.added",
  "connection.changed",
  "connection.authenticated",
  "connection.removed",
  "tool.changed",
  "settings.changed",
  "approval.approved",
  "approval.denied",
]);
export type AuditAction = z.infer<typeof AuditAction>;

export const AuditEntry = z.object({
  id: z.string(),
  at: Time,
  actor: z.string().describe("The id of the key that performed the action"),
  actor_name: z.string(),
  action: AuditAction,
  agent: z.string().nullable(),
  target: z.string().describe("The affected key, agent, connection or run"),
  detail: z.record(z.string(), z.unknown()).describe("The new values, without secrets"),
});
export type AuditEntry = z.infer<typeof AuditEntry>;
