import { z } from "zod";
import { Time } from "../events.ts";
import { OAuthClient } from "../grant.ts";
import { Inspection } from "../status.ts";
import { ApprovalMode, ToolKind, ToolPolicy } from "../tool-policy.ts";
import { DisplayName, Handle } from "./names.ts";

/** Normalized, so that equivalent URLs compare equal. */
export const ServerUrl = z
  .url({ protocol: /^https?$/, normalize: true })
  .max(2048)
  .regex(/^(?!https?:\/\/[^/?#]*@)/, "must not contain a user name or password; send credentials in auth")
  .regex(/^[^#]*$/, "must not have a fragment");

/** Hop-by-hop, framing and MCP session headers, which a connection may not set. */
const RESERVED_HEADER =
  /^(host|connection|keep-alive|upgrade|expect|te|trailer|transfer-encoding|content-.*|proxy-.*|mcp-.*)$/i;

const HeaderValue = z
  .string()
  .trim()
  .min(1)
  .max(8192)
  .regex(/^[\x20-\x7e]*$/, "must be printable ASCII on one line");

const SecretHeaders = z.record(z.string(), HeaderValue).superRefine((headers, context) => {
  const names = Object.keys(headers);
  if (names.length < 1 || names.length > 20) context.addIssue("must contain from 1 to 20 headers");
  for (const name of names) {
    if (/^[A-Za-z0-9][\w.-]{0,99}$/.test(name) && !RESERVED_HEADER.test(name)) continue;
    context.addIssue({ code: "custom", path: [name], message: "is not a header that a connection may set" });
  }
});

const OAuthScope = HeaderValue.optional().describe("Default: the scope that the server requests");
const ClientFields = z.object(OAuthClient.shape);
const EXCLUSIVE_SECRET_ISSUE = { path: ["client_secret"], error: "give either client_secret or private_key" };

export const ConnectionAuth = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("none") }),
  z.strictObject({
    type: z.literal("token"),
    token: HeaderValue.describe("Sent as a bearer token, or in the preset's auth format"),
  }),
  z.strictObject({ type: z.literal("headers"), headers: SecretHeaders }),
  z
    .strictObject({ type: z.literal("oauth"), ...ClientFields.partial().shape, scope: OAuthScope })
    .refine(({ type, scope, ...client }) => client.client_id || Object.keys(client).length === 0, {
      path: ["client_id"],
      error: "is required for a client that was registered beforehand",
    })
    .refine((auth) => !(auth.client_secret && auth.private_key), EXCLUSIVE_SECRET_ISSUE),
  z
    .strictObject({ type: z.literal("client_credentials"), ...ClientFields.shape, scope: OAuthScope })
    .refine((auth) => !auth.client_secret !== !auth.private_key, EXCLUSIVE_SECRET_ISSUE),
]);
export type ConnectionAuth = z.infer<typeof ConnectionAuth>;

export const AuthType = z.enum(["none", "token", "headers", "oauth", "client_credentials"]);
export type AuthType = z.infer<typeof AuthType>;

const CallTimeout = z.number().positive().max(3600).describe("Timeout per tool call");

export const NewConnection = z
  .strictObject({
    preset: z.string().min(1).max(100).optional().describe("A preset's id or name"),
    url: ServerUrl.optional().describe("The URL of a custom server"),
    transport: z.enum(["http", "sse"]).optional().describe("Default: Streamable HTTP, then SSE"),
    name: Handle.optional().describe(
      "The server name in requests. Default: derived from the service, display name or host",
    ),
    display_name: DisplayName.optional(),
    auth: ConnectionAuth.optional().describe("Default: oauth for a preset that has it, none for a custom server"),
  })
  .refine((body) => (body.preset === undefined) !== (body.url === undefined), {
    path: ["url"],
    error: "give either a preset or a url",
  });
export type NewConnection = z.infer<typeof NewConnection>;

export const Reconnection = z.strictObject({
  auth: ConnectionAuth.describe("Replaces the old credentials, which are deleted"),
  url: ServerUrl.optional().describe("Changes a custom server's URL and resets its tool settings"),
});
export type Reconnection = z.infer<typeof Reconnection>;

export const ConnectionChange = z.strictObject({
  display_name: DisplayName.optional(),
  enabled: z.boolean().optional(),
  timeout_s: CallTimeout.nullable().optional(),
  shared: z.boolean().optional().describe("Only the owner may set true. Runs may share one MCP connection"),
  approval: ApprovalMode.nullable()
    .optional()
    .describe("auto always allows the whole server. Only the owner may loosen it"),
});
export type ConnectionChange = z.infer<typeof ConnectionChange>;

export const ConnectionStatus = z.enum([...Inspection.shape.status.options, "untested", "disabled", "blocked"]);
export type ConnectionStatus = z.infer<typeof ConnectionStatus>;

export const ConnectionView = z.object({
  name: z.string().describe("The server name in requests and route paths"),
  display_name: z.string(),
  agent: z.string(),
  origin: z.enum(["config", "api"]),
  preset: z.string().nullable(),
  url: z.string().nullable().describe("Only its origin, for a config file's server and for an interact member"),
  auth: AuthType,
  owner: z.string().nullable().describe("The key whose credentials it uses; only it may loosen the tool settings"),
  enabled: z.boolean(),
  shared: z.boolean(),
  timeout_s: z.number().nullable(),
  approval: ApprovalMode.nullable(),
  status: ConnectionStatus.describe("The last observed status. blocked means forbidden by the admin's policy"),
  error: z.string().nullable(),
  missing_scope: z
    .string()
    .nullable()
    .describe("OAuth scopes that a rejected call required. The next sign-in requests them"),
  checked_at: Time.nullable(),
  created_at: Time.nullable(),
});
export type ConnectionView = z.infer<typeof ConnectionView>;

export const ToolChange = z
  .strictObject({
    enabled: z.boolean().nullable().optional(),
    kind: ToolKind.nullable().optional(),
    approval: ApprovalMode.nullable().optional(),
    repeatable: z.boolean().nullable().optional(),
  })
  .describe("Null restores a setting's default");
export type ToolChange = z.infer<typeof ToolChange>;

export const ToolView = z.object({
  name: z.string(),
  description: z.string(),
  tokens: z.int().describe("Input tokens that the tool's definition adds to each model call"),
  ...ToolPolicy.shape,
});
export type ToolView = z.infer<typeof ToolView>;

export const PresetView = z.object({
  id: z.string(),
  name: z.string(),
  service: z.string(),
  url: z.string().nullable(),
  self_hosted: z.boolean(),
  auth: z.array(z.enum(["token", "oauth", "oauth_client"])).describe("oauth_client is oauth with a client_id"),
  requires: z.string().describe("The vendor's prerequisites"),
  recommended: z.boolean(),
  approved: z.boolean(),
  allowed: z.boolean().describe("Whether the admin's policy lets members add it"),
});
export type PresetView = z.infer<typeof PresetView>;
