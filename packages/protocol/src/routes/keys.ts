import { z } from "zod";
import { ApiKey, IssuedKey, KeyChange, KeyId, KeyRotation, Me, NewKey } from "../governance/keys.ts";
import { createPageSchema, defineRoutes, PageQuery } from "./route.ts";

const keyRouteDefaults = { scope: ["admin"], tag: "Keys" } as const;
const singleKeyRouteDefaults = { ...keyRouteDefaults, params: z.object({ id: KeyId }) };

export const KEY_ROUTES = defineRoutes({
  getMe: {
    method: "get",
    path: "/v1/me",
    scope: "key",
    tag: "Keys",
    summary: "Read the calling key's scopes and limits",
    response: Me,
  },
  createKey: {
    ...keyRouteDefaults,
    method: "post",
    path: "/v1/keys",
    summary: "Issue a key",
    body: NewKey,
    response: IssuedKey,
    status: 201,
  },
  listKeys: {
    ...keyRouteDefaults,
    method: "get",
    path: "/v1/keys",
    summary: "List issued keys, including revoked keys",
    query: PageQuery,
    response: createPageSchema(ApiKey),
  },
  getKey: { ...singleKeyRouteDefaults, method: "get", path: "/v1/keys/:id", summary: "Read a key", response: ApiKey },
  updateKey: {
    ...singleKeyRouteDefaults,
    method: "patch",
    path: "/v1/keys/:id",
    query: z.strictObject({
      keep_runs: z.stringbool().optional().describe("Do not cancel its open runs of the agents that it loses"),
    }),
    summary: "Change a key's name, scopes or limits",
    body: KeyChange,
    response: ApiKey,
  },
  rotateKey: {
    ...singleKeyRouteDefaults,
    method: "post",
    path: "/v1/keys/:id/rotate",
    summary: "Replace a key, keeping its id, runs and memberships",
    body: KeyRotation,
    response: IssuedKey,
  },
  revokeKey: {
    ...singleKeyRouteDefaults,
    method: "delete",
    path: "/v1/keys/:id",
    summary: "Revoke a key",
    description:
      "Ends its open waits with 401, cancels its open runs and stops its webhooks. " +
      "Its memberships and credentials are removed.",
    query: z.strictObject({
      keep_runs: z.stringbool().optional().describe("Let its accepted runs finish, and send their webhooks"),
    }),
    response: ApiKey,
  },
});
