import { AGENT_ROUTES } from "./agents.ts";
import { CONNECTION_ROUTES } from "./connections.ts";
import { KEY_ROUTES } from "./keys.ts";
import { RUN_ROUTES } from "./runs.ts";
import { SERVICE_ROUTES } from "./service.ts";
import { SETTINGS_ROUTES } from "./settings.ts";

/** The whole HTTP API, by operation id. */
export const ROUTES = {
  ...RUN_ROUTES,
  ...KEY_ROUTES,
  ...AGENT_ROUTES,
  ...CONNECTION_ROUTES,
  ...SETTINGS_ROUTES,
  ...SERVICE_ROUTES,
};
export type RouteName = keyof typeof ROUTES;
