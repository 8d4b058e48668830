import { z } from "zod";
import { Time } from "../events.ts";
import {
  ConnectionChange,
  ConnectionView,
  NewConnection,
  PresetView,
  Reconnection,
  ToolChange,
  ToolView,
} from "../governance/connections.ts";
import { createPageSchema, defineRoutes } from "./route.ts";

/** Any key passes the scope check; authorization depends on the caller's role in the agent. */
const connectionRouteDefaults = { scope: "key", tag: "Connections" } as const;
const OAuthParameter = z.string().max(4096).optional();

export const CONNECTION_ROUTES = defineRoutes({
  listPresets: {
    ...connectionRouteDefaults,
    method: "get",
    path: "/v1/presets",
    summary: "List the presets and what each vendor requires",
    response: createPageSchema(PresetView),
  },
  listConnections: {
    ...connectionRouteDefaults,
    method: "get",
    path: "/v1/agents/:id/connections",
    summary: "List an agent's connections",
    response: createPageSchema(ConnectionView),
  },
  addConnection: {
    ...connectionRouteDefaults,
    method: "post",
    path: "/v1/agents/:id/connections",
    summary: "Add a connection from a preset or by URL",
    description: "Requires the role edit. The server is not contacted: test it next, or sign in if auth is oauth.",
    body: NewConnection,
    response: ConnectionView,
    status: 201,
  },
  getConnection: {
    ...connectionRouteDefaults,
    method: "get",
    path: "/v1/agents/:id/connections/:name",
    summary: "Read a connection",
    response: ConnectionView,
  },
  updateConnection: {
    ...connectionRouteDefaults,
    method: "patch",
    path: "/v1/agents/:id/connections/:name",
    summary: "Enable, disable or rename a connection, or always allow it",
    description: "Requires the role edit.",
    body: ConnectionChange,
    response: ConnectionView,
  },
  removeConnection: {
    ...connectionRouteDefaults,
    method: "delete",
    path: "/v1/agents/:id/connections/:name",
    summary: "Disconnect, and delete the credentials",
    description: "Requires the role edit. Takes effect immediately, including in active runs.",
    status: 204,
  },
  reconnectConnection: {
    ...connectionRouteDefaults,
    method: "post",
    path: "/v1/agents/:id/connections/:name/reconnect",
    summary: "Replace a connection's credentials, and become its owner",
    description: "Requires the role edit.",
    body: Reconnection,
    response: ConnectionView,
  },
  testConnection: {
    ...connectionRouteDefaults,
    method: "post",
    path: "/v1/agents/:id/connections/:name/test",
    summary: "Test a connection from a worker, and return its status",
    description: "Requires the role edit.",
    response: ConnectionView,
  },
  listTools: {
    ...connectionRouteDefaults,
    method: "get",
    path: "/v1/agents/:id/connections/:name/tools",
    summary: "List a connection's tools with their settings",
    description: "Requires the role edit. A worker fetches the list from the server.",
    response: createPageSchema(ToolView),
  },
  updateTool: {
    ...connectionRouteDefaults,
    method: "patch",
    path: "/v1/agents/:id/connections/:name/tools/:tool",
    summary: "Enable or disable a tool, or set its approval mode",
    description: "Only for the member who authenticated the connection.",
    body: ToolChange,
    response: ToolView,
  },
  startSignIn: {
    ...connectionRouteDefaults,
    method: "post",
    path: "/v1/agents/:id/connections/:name/sign-in",
    summary: "Start an OAuth sign-in",
    description: "Requires the role edit. Open the URL in a browser; on completion, the caller becomes the owner.",
    response: z.object({ authorization_url: z.string(), expires_at: Time }),
  },
  finishSignIn: {
    method: "get",
    path: "/oauth/callback",
    scope: "open",
    tag: "Connections",
    summary: "Handle the OAuth callback",
    description:
      "Requires the cookie set when the sign-in started, or the key that started it. " +
      "Redirects to /agents/ID?connection=NAME&sign_in=ok, or sign_in=failed.",
    query: z.looseObject({
      state: z.string().max(200),
      code: OAuthParameter,
      iss: OAuthParameter,
      error: OAuthParameter,
      error_description: OAuthParameter,
    }),
    status: 303,
  },
  getOAuthClient: {
    method: "get",
    path: "/oauth/client.json",
    scope: "open",
    tag: "Connections",
    summary: "Read this installation's OAuth client metadata document",
    response: z.record(z.string(), z.unknown()),
  },
});
