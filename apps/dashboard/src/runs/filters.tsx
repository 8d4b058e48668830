import { ADMIN_KEY_ID } from "@errand/protocol";
import { useAgents, useKeys } from "../api/names.ts";
import { Select } from "../ui/form.tsx";

type Labels = Partial<Record<"agent" | "key" | "customer", string>>;

/** The agent, key and customer filters, shared by the Runs and Usage pages. */
export function LabelFilters({ values, onChange }: { values: Labels; onChange(changes: Labels): void }) {
  const agents = useAgents().data ?? [];
  const keys = useKeys().data;
  return (
    <>
      <Select
        label="Agent"
        value={values.agent ?? ""}
        options={[["", "Any agent"], ...agents.map(({ id, name }) => [id, name] as const)]}
        onChange={(agent) => onChange({ agent })}
      />
      {(keys || values.key) && (
        <Select
          label="Key"
          value={values.key ?? ""}
          options={[
            ["", "Any key"],
            [ADMIN_KEY_ID, "Admin"],
            ...(keys ?? []).map(({ id, name }) => [id, name] as const),
          ]}
          onChange={(key) => onChange({ key })}
        />
      )}
      <input
        key={values.customer}
        className="compact"
        aria-label="Customer"
        placeholder="Any customer"
        defaultValue={values.customer}
        onBlur={({ target }) => onChange({ customer: target.value.trim() })}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && onChange({ customer: currentTarget.value.trim() })}
      />
    </>
  );
}

type Period = Partial<Record<"from" | "to", string>>;

export function PeriodFilter({ values, onChange }: { values: Period; onChange(changes: Period): void }) {
  return (
    <span className="period">
      <input
        type="date"
        className={values.from ? "compact" : "compact unset"}
        aria-label="From (UTC)"
        title="From (UTC)"
        value={values.from ?? ""}
        onChange={({ target }) => onChange({ from: target.value })}
      />
      to
      <input
        type="date"
        className={values.to ? "compact" : "compact unset"}
        aria-label="To (UTC)"
        title="To (UTC)"
        value={values.to ?? ""}
        onChange={({ target }) => onChange({ to: target.value })}
      />
    </span>
  );
}
