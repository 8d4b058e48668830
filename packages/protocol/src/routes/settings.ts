import { z } from "zod";
import { AuditAction, AuditEntry } from "../governance/audit.ts";
import { Settings } from "../governance/settings.ts";
import { createPageSchema, defineRoutes, PageQuery } from "./route.ts";

export const SETTINGS_ROUTES = defineRoutes({
  getSettings: {
    method: "get",
    path: "/v1/settings",
    scope: "key",
    tag: "Settings",
    summary: "Read the connection policy and the approved list",
    response: Settings,
  },
  updateSettings: {
    method: "patch",
    path: "/v1/settings",
    scope: ["admin"],
    tag: "Settings",
    summary: "Change the connection policy",
    description: "Connections that violate the new policy are blocked immediately, and unblocked if it is relaxed.",
    body: Settings.partial(),
    response: Settings,
  },
  listAudit: {
    method: "get",
    path: "/v1/audit",
    scope: "key",
    tag: "Settings",
    summary: "List the audit log, newest first",
    description: "For admins; with agent, for that agent's full and edit members too. A filtered page may be short.",
    query: PageQuery.extend({
      cursor: z
        .string()
        .regex(/^\d{1,15}-\d{1,15}$/, "must be a next_cursor")
        .optional(),
      agent: z.string().min(1).max(100).optional(),
      actor: z.string().min(1).max(100).optional(),
      action: AuditAction.optional(),
    }),
    response: createPageSchema(AuditEntry),
  },
});
