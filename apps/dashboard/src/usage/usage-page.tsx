import { type Usage, UsageGroup, type UsageRow, type UsageTotals } from "@errand/protocol";
import { useMutation } from "@tanstack/react-query";
import { ChartColumn, Download } from "lucide-react";
import { fetchUsageCsv } from "../api/call-api.ts";
import { useApiQuery } from "../api/hooks.ts";
import { useDisplayNames } from "../api/names.ts";
import { usePollInterval } from "../api/polling.ts";
import { LabelFilters, PeriodFilter } from "../runs/filters.tsx";
import { hasAnyScope, useMe } from "../session/me.ts";
import {
  formatCompact,
  formatCount,
  formatPlural,
  formatShortDate,
  formatUsd,
  toSentenceCase,
} from "../text/format.ts";
import { formatLabel } from "../text/hidden-characters.ts";
import { SegmentedControl } from "../ui/form.tsx";
import { DescriptionList, Page, Section } from "../ui/page.tsx";
import { Alert, EmptyState, ErrorAlert, QueryResult } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { BarChart } from "./bar-chart.tsx";
import { Budgets } from "./budgets.tsx";
import { addDays, type Bar, listDays, MAX_GROUPS, METRICS, sortRows } from "./series.ts";

function saveFile(name: string, csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

const formatCost = ({ cost_usd, unpriced_runs }: UsageTotals) =>
  formatUsd(unpriced_runs > 0 && cost_usd === 0 ? null : cost_usd);

export function UsagePage() {
  const me = useMe();
  const [urlState, updateUrlState] = useUrlState(["group_by", "agent", "key", "customer", "from", "to"]);
  const today = new Date().toISOString().slice(0, 10);
  const group = UsageGroup.options.find((option) => option === urlState.group_by) ?? "day";
  const query = { from: addDays(today, -29), to: today, ...urlState, group_by: group };
  const usage = useApiQuery("getUsage", { query }, { refetchInterval: usePollInterval(30_000) });
  const downloadMutation = useMutation({
    mutationFn: async () => saveFile(`errand-usage-by-${group}.csv`, await fetchUsageCsv(query)),
  });
  const csv = (
    <button
      type="button"
      className="button"
      disabled={downloadMutation.isPending}
      onClick={() => downloadMutation.mutate()}
    >
      <Download />
      Download CSV
    </button>
  );
  return (
    <Page title="Usage" actions={csv}>
      <div className="toolbar">
        <SegmentedControl
          label="Group by"
          value={group}
          options={UsageGroup.options.map((option) => [option, toSentenceCase(option)])}
          onChange={(group_by) => updateUrlState({ group_by })}
        />
        <LabelFilters values={urlState} onChange={updateUrlState} />
        <PeriodFilter values={query} onChange={updateUrlState} />
      </div>
      {!me.all_usage && !hasAnyScope(me, "admin") && <p className="muted">Only this key's own runs are counted.</p>}
      <ErrorAlert error={downloadMutation.error} />
      <QueryResult query={usage}>
        {(data) =>
          data.data.length === 0 ? (
            <>
              <EmptyState icon={ChartColumn} title="No usage in this period" />
              <Budgets />
            </>
          ) : (
            <UsageReport usage={data} group={group} from={query.from} to={query.to} />
          )
        }
      </QueryResult>
    </Page>
  );
}

function UsageReport({
  usage: { total, data },
  group,
  from,
  to,
}: {
  usage: Usage;
  group: UsageGroup;
  from: string;
  to: string;
}) {
  const names = useDisplayNames();
  const rows = sortRows(data, group);
  const getGroupId = (row: UsageRow) => row[group] ?? "";
  const getGroupLabel = (row: UsageRow) =>
    formatLabel(group === "key" || group === "agent" ? names[group](getGroupId(row)) : getGroupId(row)) ||
    "No customer";
  const bars: Bar[] =
    group === "day"
      ? listDays(from, to).map((day) => ({
          id: day,
          label: formatShortDate(day),
          row: rows.find((row) => row.day === day),
        }))
      : rows.slice(0, MAX_GROUPS).map((row) => ({ id: getGroupId(row), label: getGroupLabel(row), row }));
  const formatPercent = (numerator: number, denominator: number) =>
    denominator ? `${Math.floor((100 * numerator) / denominator)}%` : "–";
  return (
    <>
      <DescriptionList
        className="stats card"
        rows={{
          Cost: formatCost(total),
          Runs: formatCount(total.runs),
          Succeeded: formatPercent(total.succeeded, total.runs),
          Tokens: formatCompact(total.input_tokens + total.output_tokens),
          "Input cached": formatPercent(total.cached_input_tokens, total.input_tokens),
        }}
      />
      {total.unpriced_runs > 0 && (
        <Alert variant="warning">
          The cost leaves out calls with no known price, in {formatPlural(total.unpriced_runs, "run")}.
        </Alert>
      )}
      <div className="charts">
        {METRICS.map((metric) => (
          <BarChart key={metric.title + group} metric={metric} bars={bars} isGroupedByDay={group === "day"} />
        ))}
      </div>
      <Budgets />
      <Section
        title={`By ${group}`}
        description={group !== "day" && rows.length > MAX_GROUPS && `The charts show the ${MAX_GROUPS} that cost most.`}
      >
        <Table
          label={`Usage by ${group}`}
          rows={rows}
          getRowKey={getGroupId}
          columns={[
            { title: toSentenceCase(group), renderCell: getGroupLabel },
            { title: "Runs", renderCell: (row) => formatCount(row.runs), className: "number" },
            { title: "Succeeded", renderCell: (row) => formatCount(row.succeeded), className: "number desktop-only" },
            { title: "Declined", renderCell: (row) => formatCount(row.declined), className: "number desktop-only" },
            { title: "Failed", renderCell: (row) => formatCount(row.failed), className: "number" },
            { title: "Cancelled", renderCell: (row) => formatCount(row.cancelled), className: "number desktop-only" },
            { title: "Input", renderCell: (row) => formatCount(row.input_tokens), className: "number desktop-only" },
            { title: "Output", renderCell: (row) => formatCount(row.output_tokens), className: "number desktop-only" },
            {
              title: "Cost",
              renderCell: formatCost,
              className: "number",
            },
          ]}
        />
      </Section>
    </>
  );
}
