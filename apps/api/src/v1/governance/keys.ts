import { ROUTES } from "@errand/protocol";
import { createFieldError, ProblemError } from "@errand/runs";
import { isAdmin } from "@errand/store";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import { cancelOpenRuns } from "./cancel-open-runs.ts";
import { disconnectNonMemberKey, removeKeyFromAllAgents } from "./members.ts";

export function createKeyEndpoints({ store, accounts }: ApiContext): Endpoint[] {
  const { keys, configAgents } = accounts;

  function validateAgentIds(agents: string[] = []): void {
    const invalidIndex = agents.findIndex((id) => !configAgents.has(id));
    if (invalidIndex === -1) return;
    const knownIds = [...configAgents.keys()].join(", ");
    throw createFieldError(
      `agents.${invalidIndex}`,
      `is not an agent of the config file (${knownIds}); other agents use members`,
    );
  }

  return [
    defineEndpoint(ROUTES.getMe, ({ caller: { retryAfterS, expiresInMs, ...identity } }) => identity),

    defineEndpoint(ROUTES.createKey, ({ caller, body }) => {
      validateAgentIds(body.agents);
      return keys.issue(caller, body);
    }),

    defineEndpoint(ROUTES.listKeys, ({ query }) => keys.list(query)),

    defineEndpoint(ROUTES.getKey, async ({ params }) => {
      const key = await keys.read(params.id);
      if (!key) throw new ProblemError("not_found", `There is no key ${params.id}.`);
      return key;
    }),

    defineEndpoint(ROUTES.updateKey, async ({ caller, params, query, body }) => {
      validateAgentIds(body.agents);
      const previousKey = await keys.read(params.id);
      const key = await keys.change(caller, params.id, body);
      if (body.scopes && !isAdmin(key)) await disconnectNonMemberKey(accounts, caller, key.id);
      const mayHaveLostAgent =
        previousKey && (isAdmin(previousKey) || previousKey.agents.some((agent) => !key.agents.includes(agent)));
      if (mayHaveLostAgent && !isAdmin(key) && !query.keep_runs) {
        await cancelOpenRuns(store, { key: key.id }, async (agent) => (await accounts.getRole(key, agent)) === null);
      }
      return key;
    }),

    defineEndpoint(ROUTES.rotateKey, ({ caller, params, body }) => keys.rotate(caller, params.id, body)),

    // All steps are idempotent, so repeating a partially failed request completes it.
    defineEndpoint(ROUTES.revokeKey, async ({ caller, params, query }) => {
      const key = await keys.revoke(caller, params.id, { keepRuns: query.keep_runs });
      await removeKeyFromAllAgents(accounts, caller, key.id);
      await store.cancelRevokedRuns(key.id);
      return key;
    }),
  ];
}
