import { useAllPages } from "../api/hooks.ts";
import { usePollInterval } from "../api/polling.ts";
import { formatUsd } from "../text/format.ts";
import { Section } from "../ui/page.tsx";
import { QueryResult } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";

export function Budgets() {
  const query = useAllPages("listBudgets", {}, { refetchInterval: usePollInterval(30_000) });
  return (
    <Section title="Daily budgets" description="What each key has spent in this UTC day.">
      <QueryResult query={query}>
        {(budgets) =>
          budgets.length === 0 ? (
            <p className="card padded muted">No daily budget is set. An admin can give one to any issued key.</p>
          ) : (
            <Table
              label="Daily budgets"
              rows={budgets}
              getRowKey={({ key }) => key}
              columns={[
                { title: "Key", renderCell: ({ name }) => name },
                {
                  title: "Used",
                  renderCell: (budget) => (
                    <BudgetMeter usedRatio={budget.daily_budget_usd ? budget.spent_usd / budget.daily_budget_usd : 1} />
                  ),
                },
                { title: "Spent", renderCell: ({ spent_usd }) => formatUsd(spent_usd), className: "number" },
                {
                  title: "Budget",
                  renderCell: ({ daily_budget_usd }) => formatUsd(daily_budget_usd),
                  className: "number",
                },
              ]}
            />
          )
        }
      </QueryResult>
    </Section>
  );
}

function BudgetMeter({ usedRatio }: { usedRatio: number }) {
  return (
    <span className="actions">
      <span className="track meter desktop-only">
        <span
          className={usedRatio >= 1 ? "error" : usedRatio >= 0.8 ? "warning" : "info"}
          style={{ width: `${Math.min(100, usedRatio * 100)}%` }}
        />
      </span>
      {Math.floor(usedRatio * 100)}%
    </span>
  );
}
