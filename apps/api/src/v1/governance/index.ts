import type { ApiContext, Endpoint } from "../../endpoint.ts";
import { createAgentEndpoints } from "./agents.ts";
import { createConnectionEndpoints } from "./connections.ts";
import { createKeyEndpoints } from "./keys.ts";
import { createMemberEndpoints } from "./members.ts";
import { createSettingsEndpoints } from "./settings.ts";
import { createSignInEndpoints } from "./sign-in.ts";
import { createToolUsageEndpoint } from "./tool-usage.ts";
import { createToolEndpoints } from "./tools.ts";

export function createGovernanceEndpoints(context: ApiContext): Endpoint[] {
  const { accounts, log } = context;
  if (accounts.hasSecretKey) {
    accounts.keys.reencryptWebhookSecrets().catch((err) => log.warn({ err }, "Could not re-encrypt webhook secrets"));
  }
  return [
    ...createKeyEndpoints(context),
    ...createAgentEndpoints(context),
    ...createMemberEndpoints(context),
    createToolUsageEndpoint(context),
    ...createConnectionEndpoints(context),
    ...createToolEndpoints(context),
    ...createSignInEndpoints(context),
    ...createSettingsEndpoints(context),
  ];
}
