import type { ROUTES, Route, RouteInput, RouteName, RouteOutput, RouteParams } from "@errand/protocol";

type Routes = typeof ROUTES;

/** Duplicates `ROUTES`, whose import would add zod to every bundle. The type makes any mismatch a compile error. */
export const OPERATIONS: { [Name in RouteName]: `${Uppercase<Routes[Name]["method"]>} ${Routes[Name]["path"]}` } = {
  createRun: "POST /v1/runs",
  runAndWait: "POST /run",
  listRuns: "GET /v1/runs",
  getRun: "GET /v1/runs/:id",
  listEvents: "GET /v1/runs/:id/events",
  cancelRun: "POST /v1/runs/:id/cancel",
  retryRun: "POST /v1/runs/:id/retry",
  retryWebhook: "POST /v1/runs/:id/webhook/retry",
  decideApproval: "POST /v1/runs/:id/approvals/:approval_id",
  getMe: "GET /v1/me",
  createKey: "POST /v1/keys",
  listKeys: "GET /v1/keys",
  getKey: "GET /v1/keys/:id",
  updateKey: "PATCH /v1/keys/:id",
  rotateKey: "POST /v1/keys/:id/rotate",
  revokeKey: "DELETE /v1/keys/:id",
  createAgent: "POST /v1/agents",
  listAgents: "GET /v1/agents",
  getAgent: "GET /v1/agents/:id",
  updateAgent: "PATCH /v1/agents/:id",
  deleteAgent: "DELETE /v1/agents/:id",
  listMembers: "GET /v1/agents/:id/members",
  setMember: "PUT /v1/agents/:id/members/:key",
  removeMember: "DELETE /v1/agents/:id/members/:key",
  getToolUsage: "GET /v1/agents/:id/tool-usage",
  listPresets: "GET /v1/presets",
  listConnections: "GET /v1/agents/:id/connections",
  addConnection: "POST /v1/agents/:id/connections",
  getConnection: "GET /v1/agents/:id/connections/:name",
  updateConnection: "PATCH /v1/agents/:id/connections/:name",
  removeConnection: "DELETE /v1/agents/:id/connections/:name",
  reconnectConnection: "POST /v1/agents/:id/connections/:name/reconnect",
  testConnection: "POST /v1/agents/:id/connections/:name/test",
  listTools: "GET /v1/agents/:id/connections/:name/tools",
  updateTool: "PATCH /v1/agents/:id/connections/:name/tools/:tool",
  startSignIn: "POST /v1/agents/:id/connections/:name/sign-in",
  finishSignIn: "GET /oauth/callback",
  getOAuthClient: "GET /oauth/client.json",
  getSettings: "GET /v1/settings",
  updateSettings: "PATCH /v1/settings",
  listAudit: "GET /v1/audit",
  getUsage: "GET /v1/usage",
  listBudgets: "GET /v1/usage/budgets",
  getStatus: "GET /v1/status",
  getMetrics: "GET /metrics",
  getHealth: "GET /healthz",
  getReadiness: "GET /readyz",
  getOpenApi: "GET /openapi.json",
};

export interface Abortable {
  signal?: AbortSignal;
}

/** A property `Key` that is required only if `Value` has a required field. */
type InputProperty<Key extends string, Value> = [Value] extends [undefined]
  ? { [K in Key]?: undefined }
  : Record<never, never> extends Value
    ? { [K in Key]?: Value }
    : { [K in Key]: Value };

export type Query<Name extends RouteName> = RouteInput<Routes[Name], "query">;

export type Input<Name extends RouteName> = InputProperty<"params", RouteParams<Routes[Name]>> &
  InputProperty<"query", Query<Name>> &
  InputProperty<"body", RouteInput<Routes[Name], "body">> &
  Abortable & { headers?: Record<string, string> };

export type Arguments<Name extends RouteName> =
  Record<never, never> extends Input<Name> ? [input?: Input<Name>] : [input: Input<Name>];

type OutputOf<R extends Route> = R extends { response: object }
  ? RouteOutput<R, "response">
  : R extends { media: object }
    ? string
    : undefined;

/** The parsed body of a successful response: text for a non-JSON route, and undefined for a route with no body. */
export type Output<Name extends RouteName> = OutputOf<Routes[Name]>;

/** The operations that return a cursor-paginated list. */
export type ListName = {
  [Name in RouteName]: Output<Name> extends { data: unknown[]; next_cursor: unknown } ? Name : never;
}[RouteName];

export type Item<Name extends ListName> = Output<Name> extends { data: (infer Element)[] } ? Element : never;
