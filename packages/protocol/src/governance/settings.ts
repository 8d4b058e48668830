import { z } from "zod";
import { ServerUrl } from "./connections.ts";

/** The admin's policy on connections created through the API. The config file's servers are not subject to it. */
export const Settings = z.strictObject({
  custom_servers: z.boolean().describe("Whether servers may be added by URL"),
  install: z
    .enum(["any", "recommended", "approved"])
    .describe(
      "any: no restriction. recommended: approved servers and recommended presets. approved: approved servers only",
    ),
  approved_presets: z.array(z.string().min(1).max(100)).max(100).describe("By id or name; returned as ids"),
  approved_urls: z.array(ServerUrl).max(200).describe("Custom servers, by exact URL"),
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  custom_servers: false,
  install: "any",
  approved_presets: [],
  approved_urls: [],
};

/** The target of a connection, with the fields that the policy checks. */
export type ConnectionSource = { preset: string; recommended: boolean } | { url: string };

/** Returns the reason that `settings` forbid `source`, or undefined if they allow it. */
export function findPolicyViolation(settings: Settings, source: ConnectionSource): string | undefined {
  if ("url" in source) {
    if (!settings.custom_servers) return "Custom servers are off. An admin can turn on custom_servers in the settings.";
    if (settings.install === "any" || settings.approved_urls.includes(source.url)) return undefined;
    return "This server's URL is not approved. An admin can add it to approved_urls in the settings.";
  }
  if (settings.install === "any" || settings.approved_presets.includes(source.preset)) return undefined;
  if (settings.install === "recommended" && source.recommended) return undefined;
  return `The preset ${source.preset} is not approved. An admin can add it to approved_presets in the settings.`;
}
