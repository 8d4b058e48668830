import { RunStatus } from "@errand/protocol";
import { List, ListFilter, Plus } from "lucide-react";
import { Link } from "wouter";
import { hasAnyScope, useMe } from "../session/me.ts";
import { toSentenceCase } from "../text/format.ts";
import { Select } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { EmptyState } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { LabelFilters, PeriodFilter } from "./filters.tsx";
import { QueueSummary } from "./queue-summary.tsx";
import { RunList } from "./run-list.tsx";

export function RunsPage() {
  const [urlState, updateUrlState] = useUrlState(["status", "agent", "key", "customer", "from", "to"]);
  const filters = { ...urlState, status: RunStatus.options.find((status) => status === urlState.status) };
  const isFiltered = Object.keys(urlState).length > 0;
  const newRunLink = hasAnyScope(useMe(), "run") && (
    <Link href="/new" className="button primary">
      <Plus />
      New run
    </Link>
  );
  const emptyState = isFiltered ? (
    <EmptyState icon={ListFilter} title="No runs match these filters" />
  ) : (
    <EmptyState icon={List} title="No runs yet" action={newRunLink}>
      Runs appear here as they are submitted, from this dashboard, the command line or the API.
    </EmptyState>
  );
  return (
    <Page title="Runs" width="full" actions={newRunLink}>
      <QueueSummary />
      <div className="toolbar">
        <Select
          label="Status"
          value={filters.status ?? ""}
          options={[
            ["", "Any status"],
            ...RunStatus.options.map((status) => [status, toSentenceCase(status)] as const),
          ]}
          onChange={(status) => updateUrlState({ status })}
        />
        <LabelFilters values={urlState} onChange={updateUrlState} />
        <PeriodFilter values={urlState} onChange={updateUrlState} />
        {isFiltered && (
          <Link href="/runs" replace className="button ghost">
            Clear filters
          </Link>
        )}
      </div>
      <RunList key={JSON.stringify(filters)} filters={filters} empty={emptyState} />
    </Page>
  );
}
