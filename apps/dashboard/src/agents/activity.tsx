import type { AgentView, ToolUsageRow } from "@errand/protocol";
import { List } from "lucide-react";
import { useApiQuery } from "../api/hooks.ts";
import { RunList } from "../runs/run-list.tsx";
import { hasAnyScope, useMe } from "../session/me.ts";
import { formatCount, formatDuration, formatPlural } from "../text/format.ts";
import { escapeHiddenCharacters } from "../text/hidden-characters.ts";
import { Section } from "../ui/page.tsx";
import { EmptyState, QueryResult } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";

/** Mean duration of the calls that were sent. Denied and skipped calls are excluded. */
function formatMeanDuration({ calls, denied, skipped, duration_ms }: ToolUsageRow): string {
  const sentCallCount = calls - denied - skipped;
  return sentCallCount > 0 ? formatDuration(duration_ms / sentCallCount) : "–";
}

export function Activity({ agent }: { agent: AgentView }) {
  const usage = useApiQuery("getToolUsage", { params: { id: agent.id } });
  const runsQualifier = agent.role === "interact" ? "your own" : "the";
  return (
    <>
      <Section
        title="Tool usage"
        description={usage.data && `In ${runsQualifier} latest ${formatPlural(usage.data.runs, "run")}.`}
      >
        <QueryResult query={usage}>
          {({ data }) =>
            data.length === 0 ? (
              <p className="card padded muted">No tool has been called.</p>
            ) : (
              <Table
                label="Tool usage"
                rows={data}
                getRowKey={({ server, tool, kind }) => JSON.stringify([server, tool, kind])}
                columns={[
                  {
                    title: "Tool",
                    renderCell: ({ server, tool }) => (
                      <span className="mono">{escapeHiddenCharacters(`${server}.${tool}`)}</span>
                    ),
                  },
                  {
                    title: "Kind",
                    renderCell: ({ kind }) => <span className={`badge ${kind}`}>{kind}</span>,
                    className: "desktop-only",
                  },
                  { title: "Calls", renderCell: (row) => formatCount(row.calls), className: "number" },
                  { title: "Errors", renderCell: (row) => formatCount(row.error), className: "number" },
                  { title: "Denied", renderCell: (row) => formatCount(row.denied), className: "number desktop-only" },
                  { title: "Skipped", renderCell: (row) => formatCount(row.skipped), className: "number desktop-only" },
                  { title: "Unknown", renderCell: (row) => formatCount(row.unknown), className: "number desktop-only" },
                  {
                    title: "Mean time",
                    renderCell: formatMeanDuration,
                    className: "number desktop-only",
                  },
                ]}
              />
            )
          }
        </QueryResult>
      </Section>
      {hasAnyScope(useMe(), "run", "approve") && (
        <Section title={agent.role === "interact" ? "Your runs" : "Runs"}>
          <div className="card">
            <RunList filters={{ agent: agent.id }} empty={<EmptyState icon={List} title="No runs yet" />} />
          </div>
        </Section>
      )}
    </>
  );
}
