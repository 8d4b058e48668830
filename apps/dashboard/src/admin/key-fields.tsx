import { type ApiKey, DEFAULT_AGENT, type NewKey, Scope } from "@errand/protocol";
import { useAgents } from "../api/names.ts";
import { Checkbox, Field, getCheckedValues, getFormNumber, getFormText } from "../ui/form.tsx";

const SCOPE_DESCRIPTIONS: Record<Scope, string> = {
  run: "Submit and read runs",
  approve: "Approve or deny calls",
  usage: "Read usage",
  metrics: "Read /metrics",
  agents: "Create agents",
  admin: "Everything",
};

const LIMIT_FIELDS = [
  ["daily_budget_usd", "USD a day"],
  ["max_concurrent", "Runs at once"],
  ["requests_per_minute", "Requests a minute"],
] as const;

export const readKeyFields = (form: FormData): NewKey => ({
  name: getFormText(form, "name") ?? "",
  scopes: getCheckedValues(form, "scopes") as Scope[],
  all_usage: form.has("all_usage"),
  agents: getCheckedValues(form, "agents"),
  daily_budget_usd: getFormNumber(form, "daily_budget_usd") ?? null,
  max_concurrent: getFormNumber(form, "max_concurrent") ?? null,
  requests_per_minute: getFormNumber(form, "requests_per_minute") ?? null,
});

export function KeyFields({ existingKey }: { existingKey?: ApiKey }) {
  const { scopes = ["run"], agents = [DEFAULT_AGENT] } = existingKey ?? {};
  const configAgentIds = useAgents().data?.flatMap(({ id, origin }) => (origin === "config" ? id : [])) ?? [];
  return (
    <>
      <Field label="Name">
        <input name="name" required maxLength={100} defaultValue={existingKey?.name} autoComplete="off" />
      </Field>
      <fieldset className="columns">
        <legend>Scopes</legend>
        {Scope.options.map((scope) => (
          <Checkbox
            key={scope}
            name="scopes"
            value={scope}
            label={scope}
            hint={SCOPE_DESCRIPTIONS[scope]}
            defaultChecked={scopes.includes(scope)}
          />
        ))}
      </fieldset>
      <Checkbox
        name="all_usage"
        label="Show it every key's usage"
        hint="With the scope usage. Otherwise it sees only its own."
        defaultChecked={existingKey?.all_usage}
      />
      <fieldset className="columns">
        <legend>Config file agents that it may run</legend>
        {[...new Set([...agents, ...configAgentIds])].map((id) => (
          <Checkbox key={id} name="agents" value={id} label={id} defaultChecked={agents.includes(id)} />
        ))}
      </fieldset>
      <div className="columns three-columns">
        {LIMIT_FIELDS.map(([name, label]) => (
          <Field key={name} label={label}>
            <input
              name={name}
              type="number"
              min={0}
              step="any"
              placeholder="No limit"
              defaultValue={existingKey?.[name] ?? ""}
            />
          </Field>
        ))}
      </div>
    </>
  );
}
