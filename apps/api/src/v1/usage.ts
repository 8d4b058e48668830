import { ROUTES } from "@errand/protocol";
import { canManageAgent, ProblemError } from "@errand/runs";
import { type Caller, isAdmin } from "@errand/store";
import { type ApiContext, defineEndpoint, type Endpoint } from "../endpoint.ts";
import { readPeriod } from "../http/read-period.ts";
import { formatUsageCsv } from "./usage-csv.ts";

const canViewAllUsage = (caller: Caller) => isAdmin(caller) || caller.all_usage;

const formatUtcDay = (time?: Date) => time?.toISOString().slice(0, 10);

export function createUsageEndpoints(context: ApiContext): Endpoint[] {
  const { store, accounts } = context;

  async function resolveKeyFilter(caller: Caller, { key, agent }: { key?: string; agent?: string }) {
    if (canViewAllUsage(caller) || (agent && (await canManageAgent(context, caller, agent)))) return key;
    if (key === undefined || key === caller.id) return caller.id;
    throw new ProblemError("forbidden", `Reading the usage of key ${key} requires all_usage, which an admin can set.`);
  }

  return [
    defineEndpoint(ROUTES.getUsage, async ({ caller, query, req, res }) => {
      const { group_by: groupBy, agent, customer } = query;
      const { from, to } = readPeriod(query);
      const key = await resolveKeyFilter(caller, query);
      const usage = await store.readUsage({
        groupBy,
        from: formatUtcDay(from),
        to: formatUtcDay(to),
        key,
        agent,
        customer,
      });
      if ((query.format ?? req.accepts("json", "csv")) !== "csv") return usage;
      return res.attachment(`errand-usage-by-${groupBy}.csv`).end(formatUsageCsv(usage, groupBy));
    }),

    defineEndpoint(ROUTES.listBudgets, async ({ caller }) => {
      const [keys, spendByKey] = await Promise.all([
        canViewAllUsage(caller)
          ? accounts.keys.listAll().then((allKeys) => allKeys.filter((key) => !key.revoked_at))
          : [caller],
        store.readSpend(),
      ]);
      const data = keys.flatMap(({ id, name, daily_budget_usd }) =>
        daily_budget_usd === null ? [] : { key: id, name, daily_budget_usd, spent_usd: spendByKey.get(id) ?? 0 },
      );
      return { data, next_cursor: null };
    }),
  ];
}
