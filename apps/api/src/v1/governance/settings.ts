import { findPolicyViolation, ROUTES } from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import { isAdmin } from "@errand/store";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import { findAgent } from "./access.ts";
import { API_PRESETS, requireApiPreset } from "./destination.ts";

export function createSettingsEndpoints({ accounts }: ApiContext): Endpoint[] {
  return [
    defineEndpoint(ROUTES.getSettings, () => accounts.settings.read()),

    defineEndpoint(ROUTES.updateSettings, ({ caller, body }) => {
      const update = { ...body };
      if (body.approved_presets) update.approved_presets = [...new Set(body.approved_presets.map(resolvePresetId))];
      if (body.approved_urls) update.approved_urls = [...new Set(body.approved_urls)];
      return accounts.settings.change(caller, update);
    }),

    defineEndpoint(ROUTES.listPresets, async () => {
      const settings = await accounts.settings.read();
      const data = API_PRESETS.map(({ id, name, service, server, selfHosted, auth, requires, recommended }) => ({
        id,
        name,
        service,
        url: server.url ?? null,
        self_hosted: selfHosted,
        auth: [...auth],
        requires,
        recommended,
        approved: settings.approved_presets.includes(id),
        allowed: !findPolicyViolation(settings, { preset: id, recommended }),
      }));
      return { data, next_cursor: null };
    }),

    defineEndpoint(ROUTES.listAudit, async ({ caller, query }) => {
      if (!isAdmin(caller)) {
        if (!query.agent)
          throw new ProblemError("forbidden", "Without the scope admin, the query parameter agent is required.");
        await findAgent(accounts, caller, query.agent, "edit");
      }
      return accounts.audit.list(query);
    }),
  ];
}

function resolvePresetId(idOrName: string, index: number): string {
  return requireApiPreset(idOrName, `approved_presets.${index}`).id;
}
